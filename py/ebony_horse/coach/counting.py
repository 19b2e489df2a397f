"""What players count. Rows not yet flown are moves in hand, and whoever runs out has to open their home."""

from typing import NamedTuple

from ebony_horse.rules.geometry import SQUARES
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side, advance, goal
from ebony_horse.rules.position import Position, cells_of
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

# Only four pieces fit on a row, so an army that has flown as far as it can is still this far from the goal.
_ROWS_NEVER_FLOWN = 4 * (0 + 1 + 2)


class CheckCount(NamedTuple):
    """The rows that a check costs the checker, and the fewest that it forces the opponent to fly."""

    cost: int
    forced: int
    reply: Move  # the shortest answer

    @property
    def gain(self) -> int:
        return self.forced - self.cost

    def describe(self) -> Text:
        if not self.gain:
            return Keyed("coach.check_even")
        key = "coach.check_gains" if self.gain > 0 else "coach.check_loses"
        return Keyed(key, rows=rows_in_words(abs(self.gain)))


def rows_in_hand(position: Position, side: Side) -> int:
    """How many rows the side's pieces can still advance, all told: 48 at the start."""
    home = goal(side)[0]
    pieces = zip(SQUARES, cells_of(position).lower(), strict=True)
    distance = sum(advance(side, square, home) for square, letter in pieces if letter == side.value)
    return distance - _ROWS_NEVER_FLOWN


def rows_flown(move: Move) -> int:
    """0 for a flip or a pass."""
    return abs(move.origin.row - move.target.row) if move.origin and move.target else 0


def rows_in_words(rows: int) -> Text:
    """The length of a flight, 1 to 6."""
    return Keyed(f"coach.rows_{rows}")


def count_check(position: Position, move: Move) -> CheckCount | None:
    """What a legal move gains by its check, or None if it puts the opponent under no duty."""
    checked = position.play(move)
    if not checked.checked:
        return None
    reply = min(checked.legal_moves(), key=rows_flown)
    return CheckCount(rows_flown(move), rows_flown(reply), reply)
