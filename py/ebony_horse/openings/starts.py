"""Set-ups that skip the flipping phase. Black moves first in all of them."""

from functools import cache
from pathlib import Path
from random import Random

from ebony_horse.openings import words
from ebony_horse.rules.position import Position
from ebony_horse.text import Text

EVEN_FILE = Path(__file__).with_name("even.tsv")
HANDICAPS_FILE = Path(__file__).with_name("handicaps.tsv")

# By step, from the least. Black is the weaker player.
HANDICAPS: dict[int, Text] = dict(enumerate(words.HANDICAP_NAMES, start=1))
HANDICAP_DESCRIPTIONS: dict[int, Text] = dict(enumerate(words.HANDICAP_DESCRIPTIONS, start=1))


def even_starts() -> tuple[Position, ...]:
    """Set-ups in which a deep search favours neither side."""
    return tuple(map(Position.parse, _written()[0]))


def handicap_starts(step: int) -> tuple[Position, ...]:
    return tuple(map(Position.parse, _written()[step]))


def random_start(rng: Random, handicap: int = 0) -> Position:
    """One of the even starts, or of a handicap's."""
    return Position.parse(rng.choice(_written()[handicap]))


def handicap_of(position: Position) -> int | None:
    """The step that a game from here is played at: 0 for an even start, and None for any other position."""
    text = str(position)
    return next((step for step, starts in _written().items() if text in starts), None)


@cache
def _written() -> dict[int, list[str]]:
    """Positions stay text until they are wanted."""
    by_step = {0: EVEN_FILE.read_text(encoding="utf-8").splitlines()}
    for row in HANDICAPS_FILE.read_text(encoding="utf-8").splitlines():
        step, position = row.split("\t")
        by_step.setdefault(int(step), []).append(position)
    return by_step
