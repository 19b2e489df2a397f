"""Winning chances as people read them. The engine gives exactly 0 or 1 only for a proof."""

from ebony_horse.coach import words
from ebony_horse.coach.lines import Line
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.text import Text, verbatim


def percent(chance: float) -> int:
    """Only a proved result reads 0 or 100."""
    if chance in (0, 1):
        return round(100 * chance)
    return min(99, max(1, round(100 * chance)))


def chance_for(viewer: Side, owner: Side, chance: float) -> float:
    """The chance of `viewer`, given that of `owner`."""
    return chance if viewer is owner else 1 - chance


def prospect(line: Line, mover: Side, viewer: Side) -> Text:
    """The viewer's chance in a line that `mover` begins or, if it is proved, who wins and how soon."""
    if line.proved:
        winner = mover if line.proved > 0 else mover.opponent
        return words.wins_within(side_name(winner), abs(line.proved))
    return verbatim(f"{percent(chance_for(viewer, mover, line.chance))}%")
