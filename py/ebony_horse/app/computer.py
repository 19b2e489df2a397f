"""The page's side of the engine. It asks one question at a time, and revives a worker that has died."""

from collections.abc import Callable
from typing import NamedTuple

from ebony_horse.app.ports import Platform, Worker
from ebony_horse.rules.moves import Move
from ebony_horse.rules.position import Position

_RESTARTS = 2
# A worker that is killed says nothing, so silence for this long counts as death.
_SECONDS_TO_START = 90.0
_SECONDS_OF_SILENCE = 10.0
_SECONDS_TO_SOLVE = 90.0


class _Question(NamedTuple):
    commands: str
    on_move: Callable[[Move], None]
    on_info: Callable[[str], None] | None
    patience: float


class Computer:
    def __init__(self, platform: Platform, on_broken: Callable[[], None]) -> None:
        self._platform = platform
        self._on_broken = on_broken
        self._worker: Worker | None = None
        self._question: _Question | None = None
        self._request_id = 0
        self._failures = 0
        self._last_heard = 0.0
        self._watching = False
        self.ready = False

    @property
    def broken(self) -> bool:
        return self._failures > _RESTARTS

    def ask(
        self,
        position: Position,
        go: str,
        on_move: Callable[[Move], None],
        on_info: Callable[[str], None] | None = None,
        patience: float = _SECONDS_OF_SILENCE,
    ) -> None:
        """Replaces any open question, whose answers are then dropped."""
        self._question = _Question(f"position {position}\n{go}", on_move, on_info, patience)
        if self.broken:
            self._on_broken()
        self._send()

    def solve(self, position: Position, then: Callable[[str, Move], None]) -> None:
        """`then` gets `win`, `loss` or `unknown` for the side to move, and that side's best move."""
        from ebony_horse.coach.puzzles import SOLVE_COMMAND

        verdict = "unknown"

        def hear(info: str) -> None:
            nonlocal verdict
            if info.startswith("info solved "):
                verdict = info.split()[2]

        self.ask(position, SOLVE_COMMAND, lambda move: then(verdict, move), hear, _SECONDS_TO_SOLVE)

    def cancel(self) -> None:
        if self._question and self._worker:
            self._request_id += 1
            self._worker.send(self._request_id, "stop")
        self._question = None

    def wake(self) -> None:
        """Start the worker, if there is none, ahead of the first question."""
        if not (self._worker or self.broken):
            self._worker = self._platform.start_worker(self._hear, self._fail)

    def try_again(self) -> None:
        self._failures = 0
        self._send()

    def _send(self) -> None:
        self.wake()
        if self._question and self._worker:
            self._request_id += 1
            self._last_heard = self._platform.now()
            self._worker.send(self._request_id, self._question.commands)
            if not self._watching:
                self._watch()

    def _hear(self, request_id: int, line: str) -> None:
        self.ready = True
        self._last_heard = self._platform.now()
        question = self._question
        if not question or request_id != self._request_id:
            return
        word, _, rest = line.partition(" ")
        if word == "bestmove":
            self._question, self._failures = None, 0
            question.on_move(Move.parse(rest))
        elif word == "info" and question.on_info:
            question.on_info(line)
        elif word == "error":
            self._fail()

    def _watch(self) -> None:
        self._watching = False
        if not (self._question and self._worker):
            return
        patience = (self._question.patience if self.ready else _SECONDS_TO_START) * (1 + self._failures)
        if self._platform.now() - self._last_heard > patience:
            self._fail()
        else:
            self._watching = True
            self._platform.later(2, self._watch)

    def _fail(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker, self.ready = None, False
        self._failures += 1
        if not self._question:
            return
        if self.broken:
            self._on_broken()
        else:
            self._send()
