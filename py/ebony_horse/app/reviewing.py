"""A review in the making: the engine is asked about each position of the main line in turn."""

from collections.abc import Callable

from ebony_horse.app.computer import Computer
from ebony_horse.coach.lines import Line
from ebony_horse.coach.review import REVIEW_COMMAND, Judgement, positions_to_judge, review
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.moves import Move


class Reviewing:
    def __init__(self, game: Game, computer: Computer, on_done: Callable[[], None]) -> None:
        self._game = game
        self._computer = computer
        self._on_done = on_done
        self.nodes = game.root.line()
        self._positions = positions_to_judge(game)
        self._lines: list[Line] = []
        self._latest = ""
        self.findings = review(game, [])

    @property
    def progress(self) -> float:
        return len(self._lines) / len(self._positions)

    @property
    def done(self) -> bool:
        return len(self._lines) == len(self._positions)

    def judgement_of(self, node: Node) -> Judgement | None:
        return next((judgement for judgement in self.findings.judgements if judgement.node is node), None)

    def go_on(self) -> None:
        self._computer.ask(self._positions[len(self._lines)], REVIEW_COMMAND, self._answered, self._hear)

    def _hear(self, info: str) -> None:
        self._latest = info

    def _answered(self, _: Move) -> None:
        self._lines.append(Line.parse(self._latest))
        self.findings = review(self._game, self._lines)
        if self.done:
            self._on_done()
        else:
            self.go_on()
