"""The rules of Ebony Horse (黒檀の馬).

The names in `__all__` are the public library. Every subpackage is private and may change.
"""

from ebony_horse.rules.errors import (
    EbonyHorseError,
    IllegalMoveError,
    InvalidMoveError,
    InvalidPositionError,
)
from ebony_horse.rules.geometry import Square
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Piece, Side
from ebony_horse.rules.position import Phase, Position

__all__ = [
    "EbonyHorseError",
    "IllegalMoveError",
    "InvalidMoveError",
    "InvalidPositionError",
    "Move",
    "Phase",
    "Piece",
    "Position",
    "Side",
    "Square",
]
