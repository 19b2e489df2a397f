"""What all modes share: a game on the board, a hand over it, and ways to move through it.

A method named `on_…` is an action. It takes one string, which is the value of the control that was used.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, NamedTuple, ParamSpec, Self

from ebony_horse.app.hand import Hand
from ebony_horse.app.narration import Status, narrate, turn_status
from ebony_horse.app.ports import Data
from ebony_horse.app.sitting import Sitting, with_forced_pass
from ebony_horse.draw.scene import Scene, scene_after
from ebony_horse.links.link import Link
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.geometry import Flight, Square
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import flight_of
from ebony_horse.text import Text, sentences
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App
    from ebony_horse.app.figure import Figure

_SECONDS_TO_LAND = 0.75
_Answer = ParamSpec("_Answer")


class Motion(NamedTuple):
    """A move for the page to animate and sound, once. With no flight it is a flip."""

    flight: Flight | None
    check: bool


class Mode:
    name: ClassVar[str]

    def __init__(self, app: "App", sitting: Sitting) -> None:
        self.app = app
        self.sitting = sitting
        self.hand = Hand(self)
        self.motion: Motion | None = None
        self.figure: Figure | None = None  # drawn in the share dialog, and kept for when it opens again
        self._epoch = 0

    @classmethod
    def from_link(cls, app: "App", link: Link) -> Self:
        return cls(app, sitting_from(link, default_ply=-1))

    @classmethod
    def from_data(cls, app: "App", data: Data) -> Self:
        """Resume from `to_data`. Raises `ValueError` if the data is damaged."""
        return cls(app, Sitting.from_data(data))

    def to_data(self) -> Data:
        return self.sitting.to_data(self.name)

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def node(self) -> Node:
        return self.sitting.cursor

    def status(self) -> Status:
        return turn_status(self.node)

    def scene(self) -> Scene:
        return self.hand.decorate(self.backdrop())

    def backdrop(self) -> Scene:
        """The board without what the hand adds."""
        return scene_after(self.node, self.sitting.view)

    def position_text(self) -> str:
        return str(self.node.position)

    def can_drag(self, square: Square) -> bool:
        return self.hand.can_drag(square)

    def own_side(self) -> Side | None:
        """Whose pieces the player may pick up, on their turn or ahead of it."""
        return None if self.node.position.winner else self.node.position.turn

    def reason_to_wait(self) -> Text | None:
        """Why the player may not move now, whatever the move."""
        return Keyed("board.game_over") if self.node.position.winner else None

    def play(self, move: Move) -> None:
        """The player has made this legal move."""
        self.advance(move)

    def resume(self) -> None:
        """Start whatever should be going on in this position."""

    def interrupt(self) -> None:
        """Stop the search, and drop all that was waiting to happen."""
        self._epoch += 1
        self.app.computer.cancel()

    def seen_or_hidden(self) -> None:
        """`app.visible` has changed."""

    def _later(self, seconds: float, callback: Callable[[], None]) -> None:
        """Unless it is interrupted first."""
        epoch = self._epoch
        self.app.platform.later(seconds, lambda: callback() if epoch == self._epoch else None)

    def unhurried(self, answer: Callable[_Answer, None]) -> Callable[_Answer, None]:
        """`answer`, held back until the move that has just been made has landed."""
        due = self.app.platform.now() + (_SECONDS_TO_LAND if self.node.parent else 0)

        def when_due(*given: _Answer.args, **named: _Answer.kwargs) -> None:
            self._later(max(0, due - self.app.platform.now()), lambda: answer(*given, **named))

        return when_due

    def advance(self, move: Move) -> None:
        """Make a move, and the pass that it may force."""
        self.go_to(with_forced_pass(self.node.play(move)))

    def go_to(self, node: Node) -> None:
        history = node.history()
        forward = self.node in history[-3:-1]
        steps = history[self.node.ply + 1 :] if forward else [node]
        self.sitting.cursor = node
        self.hand.after_change()
        self.present(steps, animated=forward)
        self.app.remember()

    def present(self, steps: list[Node], animated: bool) -> None:
        """Show and announce the moves that led to the position on the board."""
        told = [text for text in map(narrate, steps) if text]
        self.app.say(sentences(*told) if told else Keyed("board.at_start"))
        last = next((step for step in reversed(steps) if step.move and not step.move.is_pass), None)
        self.motion = None
        if animated and last and last.move and last.parent:
            self.motion = Motion(flight_of(last.parent.position, last.move), bool(last.position.checked))

    def on_turn_board(self, _: str) -> None:
        self.sitting.view = self.sitting.view.opponent
        self.app.remember()


class Browsing(Mode):
    """A mode in which the player may step through the game."""

    def browse(self, node: Node) -> None:
        if node is not self.node:
            self.interrupt()
            self.hand.on_put_back()
            self.go_to(node)
            self.resume()

    def on_go_first(self, _: str) -> None:
        self.browse(self.game.root)

    def on_go_back(self, _: str) -> None:
        self.browse(self.node.parent or self.node)

    def on_go_forward(self, _: str) -> None:
        self.browse(self.node.children[0] if self.node.children else self.node)

    def on_go_last(self, _: str) -> None:
        self.browse(self.node.line()[-1])

    def on_go_to(self, path: str) -> None:
        self.browse(self.game.follow([int(index) for index in path.split()]))


def sitting_from(link: Link, default_ply: int) -> Sitting:
    game = link.game or Game()
    cursor = game.root.line()[default_ply if link.ply is None else link.ply]
    return Sitting(game, cursor, link.view or Side.BLACK)
