"""The two sides and their pieces."""

from enum import Enum

from ebony_horse.rules.geometry import SQUARES, Square
from ebony_horse.text import Text

EMPTY = "."
PIECES_A_SIDE = 12


class Side(Enum):
    BLACK = "b"
    WHITE = "w"

    @property
    def opponent(self) -> "Side":
        return Side.WHITE if self is Side.BLACK else Side.BLACK

    def __str__(self) -> str:
        return str(side_name(self))


class Piece(Enum):
    """A piece with one face up. Its value is its letter in a position."""

    BLACK_PLAIN = "b"
    BLACK_MARKED = "B"
    WHITE_PLAIN = "w"
    WHITE_MARKED = "W"

    @property
    def side(self) -> Side:
        return Side.BLACK if self._value_ in "bB" else Side.WHITE

    @property
    def marked(self) -> bool:
        return self._value_.isupper()


PIECE_BY_LETTER = {piece.value: piece for piece in Piece}


def side_name(side: Side) -> Text:
    return Text("Black", "黒") if side is Side.BLACK else Text("White", "白")


def goal(side: Side) -> tuple[Square, ...]:
    """The opponent's home, which `side` has to fill."""
    return SQUARES[:4] if side is Side.BLACK else SQUARES[-4:]


def advance(side: Side, origin: Square, target: Square) -> int:
    """How many rows further forward `target` is, for `side`."""
    return origin.row - target.row if side is Side.BLACK else target.row - origin.row
