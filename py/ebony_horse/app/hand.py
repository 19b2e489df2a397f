"""The player's hand over the board. Clicks, drags, keys and typed moves all become moves here."""

from typing import TYPE_CHECKING, NamedTuple

from ebony_horse.app.narration import sentence
from ebony_horse.draw.scene import Ink, Mark, Route, Scene
from ebony_horse.rules import words as rules_words
from ebony_horse.rules.errors import EbonyHorseError, IllegalMoveError
from ebony_horse.rules.flights import flights_from, forward_flights
from ebony_horse.rules.geometry import SQUARES, Square
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.rules.position import Phase, Position, cells_of, flight_of
from ebony_horse.text import Text, as_sentence, either, every
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.modes.base import Mode


class Refusal(NamedTuple):
    """Why not, in words and on the board."""

    text: Text
    routes: tuple[Route, ...] = ()
    marks: tuple[Mark, ...] = ()


class Hand:
    def __init__(self, mode: "Mode") -> None:
        self._mode = mode
        self.held: Square | None = None
        self.pointed: Square | None = None
        self.refusal: Refusal | None = None
        self.typed = ""

    @property
    def _position(self) -> Position:
        return self._mode.node.position

    def on_square(self, name: str) -> None:
        square = Square.parse(name)
        if square is self.held:
            self.on_put_back()
        elif self._position.phase is not Phase.MOVE:
            self.attempt(Move(square))
        elif self.held and not self._is_own(square):
            self.attempt(Move(self.held, square))
        elif self._position.piece_at(square):
            self.on_lift(name)
        else:
            self.refusal, self.pointed = None, square
            self._mode.app.say(self._who_reaches(square))

    def on_lift(self, name: str) -> None:
        square = Square.parse(name)
        self.held = None
        self.refusal = self._objection_to_lifting(square)
        if not self.refusal:
            self.held = square
            landings = sorted(forward_flights(cells_of(self._position), square))
            self._mode.app.say(Keyed("board.lifted", square=square, landings=either(*landings)))

    def on_drop(self, name: str) -> None:
        """`name` is empty when the piece is let go off the squares."""
        if not name:
            self.held = None
        elif self.held and name != str(self.held):
            self.attempt(Move(self.held, Square.parse(name)))

    def on_put_back(self, _: str = "") -> None:
        self.held = self.refusal = None

    def on_point(self, name: str) -> None:
        self.pointed = Square.parse(name) if name else None

    def on_pass(self, _: str) -> None:
        self.attempt(PASS)

    def on_type(self, text: str) -> None:
        self.typed = text

    def on_enter_move(self, _: str) -> None:
        from ebony_horse.records.spellings import read_move

        try:
            move = read_move(self.typed, self._position)
        except EbonyHorseError as error:
            self.refusal = Refusal(sentence(error))
            return
        self.attempt(move)
        if not self.refusal:
            self.typed = ""

    def attempt(self, move: Move) -> None:
        if waiting := self._mode.reason_to_wait():
            self.refusal = Refusal(waiting)
            return
        try:
            self._position.play(move)
        except IllegalMoveError as error:
            self.refusal = self._illustrated(move, error)
        else:
            self.held = self.pointed = self.refusal = None
            self._mode.play(move)

    def after_change(self) -> None:
        """A piece picked up while the computer thought stays up, if it can still be played."""
        self.refusal = self.pointed = None
        if self.held and self._objection_to_lifting(self.held):
            self.held = None

    def can_drag(self, square: Square) -> bool:
        return self._position.phase is Phase.MOVE and self._is_own(square)

    def decorate(self, scene: Scene) -> Scene:
        if self.held:
            routes = tuple(map(Route, forward_flights(scene.cells, self.held).values()))
            scene = scene._replace(held=self.held, routes=routes)
        elif self.pointed and (arrivals := self._arrivals(self.pointed)):
            marks = (Mark(route.flight.origin, Ink.CYAN) for route in arrivals)
            scene = scene._replace(routes=arrivals, marks=(*scene.marks, *marks))
        if self.refusal:
            routes = self.refusal.routes or scene.routes
            scene = scene._replace(routes=routes, marks=(*scene.marks, *self.refusal.marks))
        return scene

    def _is_own(self, square: Square) -> bool:
        piece = self._position.piece_at(square)
        return piece is not None and piece.side is self._mode.own_side()

    def _objection_to_lifting(self, square: Square) -> Refusal | None:
        position = self._position
        side: Side | None = self._mode.own_side()
        if not self._is_own(square) or side is None:
            wrong = Keyed("board.not_yours", square=square, side=side_name(side or position.turn))
            return Refusal(self._mode.reason_to_wait() or wrong)
        if side is position.turn and position.checked and square not in position.checked:
            duty = rules_words.in_check(side=side_name(side), squares=either(*position.checked))
            return Refusal(as_sentence(duty), marks=self._checked_marks())
        if not forward_flights(cells_of(position), square):
            flights = flights_from(cells_of(position), square).values()
            routes = tuple(Route(flight, Ink.RED, refused=True) for flight in flights)
            return Refusal(Keyed("board.stuck", square=square), routes)
        return None

    def _illustrated(self, move: Move, error: IllegalMoveError) -> Refusal:
        text = sentence(error)
        if error.reason == "in_check":
            return Refusal(text, marks=self._checked_marks())
        if error.reason in ("sideways", "backward") and (flight := flight_of(self._position, move)):
            return Refusal(text, (Route(flight, Ink.RED, refused=True),))
        square = move.target if error.reason in ("occupied", "unreachable") else move.origin
        return Refusal(text, marks=(Mark(square, Ink.RED),) if square else ())

    def _checked_marks(self) -> tuple[Mark, ...]:
        return tuple(map(Mark, self._position.checked))

    def _arrivals(self, hole: Square) -> tuple[Route, ...]:
        """The flights with which the player could land there."""
        position = self._position
        if position.phase is not Phase.MOVE or position.piece_at(hole):
            return ()
        bound = position.checked if self._mode.own_side() is position.turn else ()
        origins = bound or filter(self._is_own, SQUARES)
        flights = (forward_flights(cells_of(position), origin).get(hole) for origin in origins)
        return tuple(Route(flight, Ink.CYAN) for flight in flights if flight)

    def _who_reaches(self, hole: Square) -> Text:
        origins = [route.flight.origin for route in self._arrivals(hole)]
        if not origins:
            return Keyed("board.nobody_reaches", square=hole)
        return Keyed("board.reached_by", square=hole, origins=every(*origins))
