"""A record with the engine looking on: its best lines, and a review of the game."""

from typing import TYPE_CHECKING, Self

from ebony_horse.app.modes.base import Mode
from ebony_horse.app.modes.play import Play
from ebony_horse.app.modes.replay import Replay, sitting_to_study
from ebony_horse.app.narration import Status
from ebony_horse.app.players import level_of
from ebony_horse.app.reviewing import Reviewing
from ebony_horse.app.sitting import Sitting, game_up_to
from ebony_horse.coach.lines import Line
from ebony_horse.coach.review import Judgement, annotate
from ebony_horse.coach.words import TURNING_POINT
from ebony_horse.draw.scene import Ink, Mark, Route, Scene
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import flight_of
from ebony_horse.text import sentences
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App

INKS = (Ink.GOLD, Ink.CYAN, Ink.PINK)  # of the best lines, in order
_SECONDS = 60
_RETRY_LEVEL = 4  # of the opponent in a retry of a game that had no computer


class Analyse(Replay):
    name = "analyse"
    default_ply = -1

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        self.reviewing: Reviewing | None = None
        self._searching = False  # or it would be, if anyone were looking
        self.opponent_level = _RETRY_LEVEL
        self._lines: dict[int, Line] = {}
        self._previous_chance = 0.5

    @classmethod
    def of(cls, mode: Mode) -> Self:
        if isinstance(mode, cls):
            return mode
        analysis = cls(mode.app, sitting_to_study(mode))
        if isinstance(mode, Replay):
            analysis.companions = mode.companions
        levels = (level_of(mode.game.tags, side) for side in Side)
        analysis.opponent_level = next(filter(None, levels), _RETRY_LEVEL)
        return analysis

    @property
    def lines(self) -> list[Line]:
        return [line for _, line in sorted(self._lines.items())]

    @property
    def black_chance(self) -> float:
        """Until the engine has spoken, the last one known, so that the bar does not jump about."""
        position = self.node.position
        if position.winner:
            return float(position.winner is Side.BLACK)
        if not self._lines:
            return self._previous_chance
        chance = self.lines[0].chance
        return chance if position.turn is Side.BLACK else 1 - chance

    @property
    def fault(self) -> Judgement | None:
        """What the review holds against the move that led here."""
        judgement = self.reviewing.judgement_of(self.node) if self.reviewing else None
        return judgement if judgement and judgement.fault else None

    @property
    def is_reviewing(self) -> bool:
        return self.reviewing is not None and not self.reviewing.done

    def status(self) -> Status:
        judgement = self.fault
        if not (judgement and judgement.fault and self.reviewing):
            return super().status()
        parts = [judgement.advice()]
        if judgement is self.reviewing.findings.turning_point:
            parts.append(TURNING_POINT)
        headline = Keyed("study.fault", move=self.node.move, fault=judgement.fault.title)
        return Status(headline, sentences(*parts), judgement.side, "bad")

    def backdrop(self) -> Scene:
        """The best lines or, after a fault, the move that would have been better."""
        position, moves = self.node.position, [line.moves[0] for line in self.lines]
        if self.fault and self.node.parent:
            position, moves = self.node.parent.position, [self.fault.better[0]]
        routes, marks = [], []
        for move, ink in reversed(list(zip(moves, INKS, strict=False))):  # the best on top
            if flight := flight_of(position, move):
                routes.append(Route(flight, ink))
            elif move.origin:
                marks.append(Mark(move.origin, ink))
        return super().backdrop()._replace(routes=tuple(routes), marks=tuple(marks))

    def resume(self) -> None:
        if self.reviewing and self.is_reviewing:
            self.reviewing.go_on()
            return
        self._searching = not self.node.position.winner
        if self._searching and self.app.visible:
            go = f"go movetime {1000 * _SECONDS} multipv {len(INKS)}"
            self.app.computer.ask(self.node.position, go, self._finish, self._hear, patience=_SECONDS + 10)

    def interrupt(self) -> None:
        super().interrupt()
        self._previous_chance = self.black_chance
        self._lines, self._searching = {}, False

    def seen_or_hidden(self) -> None:
        if self._searching:
            self.app.computer.cancel()
            self.resume()

    def edited(self) -> None:
        super().edited()
        if self.reviewing and self.reviewing.nodes != self.game.root.line():
            self.on_stop_review("")  # it was of another game

    def on_play_line(self, move: str) -> None:
        self.hand.attempt(Move.parse(move))

    def on_start_review(self, _: str) -> None:
        if self.game.root.children:
            self.interrupt()
            self.reviewing = Reviewing(self.game, self.app.computer, self._reviewed)
            self.resume()

    def on_stop_review(self, _: str) -> None:
        self.reviewing = None
        self.interrupt()
        self.resume()

    def on_go_to_ply(self, ply: str) -> None:
        self.browse(self.game.follow([0] * int(ply)))

    def on_annotate(self, _: str) -> None:
        if self.reviewing and self.reviewing.done:
            annotate(self.reviewing.findings, self.app.language)
            self.edited()
            self.app.open_dialog("share").on_tab("record")

    def on_try_again(self, _: str) -> None:
        """Play on from just before the fault, as the side that made it."""
        if self.fault and self.node.parent:
            levels = {self.fault.side.opponent: self.opponent_level}
            self.app.enter(Play.between(self.app, game_up_to(self.node.parent), levels))

    def _reviewed(self) -> None:
        turning_point = self.reviewing.findings.turning_point if self.reviewing else None
        if turning_point and self.node is self.game.end:
            self.go_to(turning_point.node)
        self.app.say(Keyed("study.reviewed"))
        self.resume()

    def _hear(self, info: str) -> None:
        line = Line.parse(info)
        self._lines[line.rank] = line

    def _finish(self, _: Move) -> None:
        self._searching = False
