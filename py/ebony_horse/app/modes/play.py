"""A game against the computer, or between two people."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Self

from ebony_horse.app.modes.base import Browsing, sitting_from
from ebony_horse.app.narration import Status, narrate, news, result_status, turn_status
from ebony_horse.app.players import NAME_TAGS, level_of, people, seat
from ebony_horse.app.ports import Data
from ebony_horse.app.shelf import date_tag
from ebony_horse.app.sitting import Sitting, game_up_to, must_pass
from ebony_horse.draw.scene import Ink, Mark, Route, Scene
from ebony_horse.links.link import Link
from ebony_horse.rules.flights import forward_flights
from ebony_horse.rules.game import Game, Node, Outcome
from ebony_horse.rules.geometry import Square
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.rules.position import Phase, Position, cells_of, flight_of
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App

_HINT = "go nodes 60000"
# Flies over a piece and reflects once: the whole idea of the game in one short flight.
SHOWCASE = Route(forward_flights(cells_of(Position.start()), Square.G7)[Square.H4])


class Play(Browsing):
    name = "play"

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        self.welcome = False  # nothing has been chosen or played yet
        self.linked_ply: int | None = None  # where a friend's link left off
        self._hint: Move | None = None
        self._hints_asked = 0

    @classmethod
    def from_link(cls, app: "App", link: Link) -> Self:
        mode = cls(app, sitting_from(link, default_ply=-1))
        for side, level in ((Side.BLACK, link.black), (Side.WHITE, link.white)):
            seat(mode.game, side, level)
        mode.sitting.view = link.view or natural_view(mode.game)
        mode.welcome = not (link.game or app.embedded) and link.black is None and link.white is None
        if mode.game.root.children and len(mode.people) == 2 and not app.embedded:
            mode.linked_ply = mode.game.end.ply
        if mode.node.move:
            mode.present([mode.node], animated=True)
        return mode

    @classmethod
    def from_data(cls, app: "App", data: Data) -> Self:
        mode = super().from_data(app, data)
        if isinstance(ply := data.get("linked_ply"), int):
            mode.linked_ply = min(ply, mode.game.end.ply)
        return mode

    def to_data(self) -> Data:
        return super().to_data() | {"linked_ply": self.linked_ply}

    @classmethod
    def between(cls, app: "App", game: Game, levels: Mapping[Side, int | None]) -> Self:
        for side, level in levels.items():
            seat(game, side, level)
        return cls(app, Sitting(game, view=natural_view(game)))

    @property
    def people(self) -> list[Side]:
        return people(self.game.tags)

    @property
    def is_latest(self) -> bool:
        return self.node is self.game.end

    @property
    def outcome(self) -> Outcome | None:
        """As far as the position on the board knows."""
        return self.game.outcome if self.is_latest else None

    @property
    def owes_link(self) -> bool:
        """Whether a friend's link has been answered, and the answer should go back."""
        return self.linked_ply is not None and self.is_latest and self.node.ply > self.linked_ply

    @property
    def can_undo(self) -> bool:
        return self.node.parent is not None or bool(self.outcome and self.outcome.reason == "resignation")

    def status(self) -> Status:
        turn = self.node.position.turn
        if self.outcome:
            return self._result(self.outcome)
        if not self.is_latest:
            detail = Keyed("play.browsing" if turn in self.people else "play.browsing_only")
            return turn_status(self.node)._replace(detail=detail)
        if turn not in self.people:
            computer = self.app.computer
            key = "play.stalled" if computer.broken else "play.thinking" if computer.ready else "play.waking"
            return Status(
                Keyed(key, side=side_name(turn)),
                news(self.node) or narrate(self.node),
                turn,
                "bad" if computer.broken else "busy",
            )
        status = turn_status(self.node, yours=len(self.people) == 1)
        return status._replace(detail=self._hint_text()) if self._hints_asked else status

    def backdrop(self) -> Scene:
        scene = super().backdrop()
        if self.welcome:
            return scene._replace(routes=(SHOWCASE,))
        if not (self._hint and self._hint.origin):
            return scene
        flight = flight_of(self.node.position, self._hint) if self._hints_asked > 1 else None
        routes = (Route(flight, Ink.CYAN),) if flight else ()
        return scene._replace(marks=(Mark(self._hint.origin, Ink.CYAN),), routes=routes)

    def own_side(self) -> Side | None:
        if self.outcome or not self.people:
            return None
        return self.people[0] if len(self.people) == 1 else self.node.position.turn

    def reason_to_wait(self) -> Text | None:
        if self.outcome:
            return Keyed("board.game_over")
        return None if self.node.position.turn in self.people else Keyed("play.wait")

    def play(self, move: Move) -> None:
        self.interrupt()
        self._leave_finished_game()
        self.advance(move)
        self.node.promote()
        self._changed()

    def resume(self) -> None:
        if not self.is_latest or self.game.outcome:
            return
        if must_pass(self.node):
            self.play(PASS)
        elif level := level_of(self.game.tags, self.node.position.turn):
            self.app.computer.ask(self.node.position, f"go level {level}", self.unhurried(self.play))

    def interrupt(self) -> None:
        super().interrupt()
        self._hint, self._hints_asked = None, 0

    def on_undo(self, _: str) -> None:
        if not self.can_undo:
            return
        self.interrupt()
        self.hand.on_put_back()
        if self.outcome and self.outcome.reason == "resignation":
            self.game.end.ending = None
        else:
            self._leave_finished_game()
            self._take_back()
        self.app.say(Keyed("play.undone"))
        self._changed()

    def on_resign(self, _: str) -> None:
        if self.game.outcome or not self.people:
            return
        self.interrupt()
        self.hand.on_put_back()
        # Whoever answers a friend's link goes on being that side until they send it back.
        at_device = self.game.follow([0] * self.linked_ply) if self.linked_ply is not None else self.game.end
        loser = self.people[0] if len(self.people) == 1 else at_device.position.turn
        self.game.end.ending = Outcome(loser.opponent, "resignation")
        self.go_to(self.game.end)
        self._changed()

    def on_rematch(self, _: str) -> None:
        """The same players from the same start, with the sides swapped."""
        tags = self.game.tags
        names = {NAME_TAGS[side.opponent]: tags[tag] for side, tag in NAME_TAGS.items() if tag in tags}
        levels = {side.opponent: level_of(tags, side) for side in Side}
        start = self.game.root.position
        self.app.enter(Play.between(self.app, Game(None if start.winner else start, names), levels))

    def on_hint(self, _: str) -> None:
        if self.reason_to_wait():
            return
        self.hand.on_put_back()
        self._hints_asked += 1
        if self._hints_asked == 1:
            self.app.computer.ask(self.node.position, _HINT, self._take_hint)

    def _take_hint(self, move: Move) -> None:
        self._hint = move

    def _hint_text(self) -> Text:
        if not self._hint:
            return Keyed("play.hint_coming")
        if self._hint.is_pass:
            return Keyed("play.hint_pass")
        key = "flip" if self._hint.is_flip else "piece" if self._hints_asked == 1 else "flight"
        return Keyed(f"play.hint_{key}", origin=self._hint.origin, target=self._hint.target)

    def _leave_finished_game(self) -> None:
        """A result stands, so playing on from inside a finished game makes another."""
        if self.game.outcome:
            self.sitting = Sitting(game_up_to(self.node, self.game.tags.items()), view=self.sitting.view)

    def _take_back(self) -> None:
        """To a person's last real choice, or else to the start, where the computer will open again."""
        history = self.node.history()
        choices = [node for node in history[:-1] if self._is_choice(node)]
        target = choices[-1] if choices else history[0]
        first_undone = history[target.ply + 1]
        if not self.node.children and not any(map(_is_annotated, first_undone.walk())):
            first_undone.remove()
        self.go_to(target)

    def _is_choice(self, node: Node) -> bool:
        return node.position.turn in (self.people or Side) and not must_pass(node)

    def _result(self, outcome: Outcome) -> Status:
        status = result_status(outcome)
        if self.people == [outcome.winner]:
            return status._replace(headline=Keyed("play.you_win"))
        return status._replace(tone="bad") if self.people == [outcome.winner.opponent] else status

    def _changed(self) -> None:
        self.welcome = False
        self.game.tags.setdefault("Date", date_tag(self.app.platform.now()))
        self.app.save()
        self.resume()


def natural_view(game: Game) -> Side:
    """Someone who plays the computer sits on their own side."""
    return Side.WHITE if people(game.tags) == [Side.WHITE] else Side.BLACK


def is_flipping(node: Node) -> bool:
    return node.position.phase is not Phase.MOVE


def _is_annotated(node: Node) -> bool:
    return bool(node.comment or node.preface or node.children[1:])
