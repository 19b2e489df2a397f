"""The opening book: the flipping phase, and the first turns from the quick start.

A row of its file has a position, a tab, and moves from best to worst, each with its chance in thousandths.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from ebony_horse.rules.moves import Move
from ebony_horse.rules.position import Position

BOOK_FILE = Path(__file__).with_name("book.tsv")


class BookMove(NamedTuple):
    move: Move
    chance: float  # the mover's; the book proves nothing, so it is never 0 or 1


def book_moves(position: Position) -> list[BookMove]:
    """The best first, or none if the position is not in the book.

    While flipping, every legal move is there; afterwards, only the best few.
    """
    words = _rows().get(str(position), "").split()
    pairs = zip(words[::2], words[1::2], strict=True)
    return [BookMove(Move.parse(move), int(thousandths) / 1000) for move, thousandths in pairs]


def book_row(position: Position, moves: list[BookMove]) -> str:
    return f"{position}\t" + " ".join(f"{move} {round(1000 * chance)}" for move, chance in moves)


@cache
def _rows() -> dict[str, str]:
    return dict(row.split("\t") for row in BOOK_FILE.read_text(encoding="utf-8").splitlines())
