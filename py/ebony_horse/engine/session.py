"""One conversation in the engine protocol."""

import gc
from collections.abc import Callable, Generator, Iterator
from math import inf
from random import Random
from time import perf_counter
from typing import Any

from ebony_horse.ai.analysis import Analysis, FlipAnalysis, MoveAnalysis
from ebony_horse.ai.levels import LEVELS
from ebony_horse.ai.meter import Meter, Pausing
from ebony_horse.ai.search import Search
from ebony_horse.ai.solver import Solver
from ebony_horse.coach.lines import Line
from ebony_horse.engine.requests import ProtocolError, Request
from ebony_horse.rules.errors import EbonyHorseError, quotable
from ebony_horse.rules.position import Phase, Position

PAUSE = ""
_NODES_BETWEEN_PAUSES = 2_000
_TABLE_SIZES = (1_021, 8_191, 32_749, 131_071)  # primes, so that every bit of a key counts
_NODES_A_SLOT = 4
_SOLVED_SHARPENING_NODES = 60_000


class Session:
    def __init__(self, rng: Random | None = None, clock: Callable[[], float] = perf_counter) -> None:
        self._rng = rng or Random()
        self._clock = clock
        self._position = Position.start()
        self._lasting = _searchers(_TABLE_SIZES[-1])
        self.finished = False

    def run(self, commands: str) -> Generator[str, None, None]:
        """The answers to some lines. At each `PAUSE` the caller may do other work, or close the generator."""
        for line in commands.splitlines():
            try:
                yield from self._obey(line.split())
            except (EbonyHorseError, ProtocolError) as error:
                yield f"error {error}"
            if self.finished:
                return

    def best_lines(self, commands: str) -> list[Line]:
        """Run one search to its end, and return its last report."""
        lines: list[Line] = []
        for answer in self.run(commands):
            if answer.startswith("error"):
                raise ProtocolError(answer)
            if answer.startswith("info depth"):
                line = Line.parse(answer)
                lines[line.rank - 1 :] = [line]
        return lines

    def _obey(self, words: list[str]) -> Iterator[str]:
        match words:
            case [] | ["stop"]:
                pass
            case ["quit"]:
                self.finished = True
            case ["isready"]:
                yield "readyok"
            case ["position", *fields]:
                self._position = Position.parse(" ".join(fields))
            case ["go", *limits]:
                yield from self._go(self._position, Request.parse(limits))
            case _:
                raise ProtocolError(f"{quotable(' '.join(words))}: write isready, position, go or quit")

    def _go(self, position: Position, request: Request) -> Iterator[str]:
        deadline = self._clock() + request.seconds
        if position.winner:
            yield from ["info solved loss"] * request.solve
            yield "bestmove none"
            return
        analysis = self._analysis(position, request)
        if request.solve:
            yield from self._solve(analysis, request)
        else:
            yield from self._think(analysis, request, deadline)
        yield f"bestmove {analysis.candidates[0].move}"

    def _analysis(self, position: Position, request: Request) -> Analysis[Any]:
        width, playing = request.lines or 1, not (request.lines or request.solve)
        analysis: Analysis[Any]
        if position.phase is Phase.MOVE:
            analysis = MoveAnalysis(position, *self._searchers_for(request), width)
        else:
            analysis = FlipAnalysis(position, width, opportunist=playing)
        if playing:
            level = request.level or LEVELS[max(LEVELS)]  # whose slight whims make games differ
            analysis.sway(lambda move: level.whim(move, self._rng))
        return analysis

    def _searchers_for(self, request: Request) -> tuple[Search, Solver]:
        """A timed search builds on earlier ones. One counted in nodes starts afresh, to be repeatable."""
        if request.nodes == inf:
            meter = self._lasting[0].meter
            meter.nodes = meter.next_pause = 0
            return self._lasting
        enough = (size for size in _TABLE_SIZES if size * _NODES_A_SLOT >= request.nodes)
        return _searchers(next(enough, _TABLE_SIZES[-1]))

    def _think(self, analysis: Analysis[Any], request: Request, deadline: float) -> Iterator[str]:
        if len(analysis.candidates) > 1 or not request.level:
            reported = analysis.depth
            for due in self._steps(analysis.run(), analysis.meter, request.nodes, deadline):
                if analysis.depth > reported:
                    reported = analysis.depth
                    yield from map(str, analysis.lines())
                if due:
                    yield PAUSE
        yield from map(str, analysis.lines())

    def _solve(self, analysis: Analysis[Any], request: Request) -> Iterator[str]:
        if isinstance(analysis, MoveAnalysis):
            analysis.width = len(analysis.candidates)
            yield from self._quietly(analysis.prove(), analysis.meter, request.nodes)
            if analysis.settled:
                nodes = min(request.nodes, analysis.meter.nodes + _SOLVED_SHARPENING_NODES)
                yield from self._quietly(analysis.sharpen(), analysis.meter, nodes)
                wins = [str(candidate.move) for candidate in analysis.candidates if candidate.score > 0]
                yield f"info solved win {' '.join(wins)}" if wins else "info solved loss"
                return
        yield "info solved unknown"

    def _quietly(self, work: Pausing[None], meter: Meter, nodes: float) -> Iterator[str]:
        return (PAUSE for due in self._steps(work, meter, nodes, inf) if due)

    def _steps(self, work: Pausing[None], meter: Meter, nodes: float, deadline: float) -> Iterator[bool]:
        """Resume `work` until the budget is spent, saying each time whether the caller is due a pause."""
        paused_at = meter.nodes
        if meter.nodes >= nodes:
            return
        for _ in work:
            if meter.nodes >= nodes or self._clock() >= deadline:
                return
            if deadline < inf:
                # New entries pile up unseen in the lasting tables, and one collection of them can take
                # 100 ms. They hold no cycles, so keep them from the collector; reference counts free them.
                gc.freeze()
            if due := meter.nodes - paused_at >= _NODES_BETWEEN_PAUSES:
                paused_at = meter.nodes
            yield due


def _searchers(slots: int) -> tuple[Search, Solver]:
    meter = Meter()
    return Search(meter, slots), Solver(meter, slots)
