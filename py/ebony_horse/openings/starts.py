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
    """Set-ups that favour neither side, by a deep search and in play."""
    return tuple(map(Position.parse, _written()[0]))


def handicap_starts(step: int) -> tuple[Position, ...]:
    return tuple(map(Position.parse, _written()[step]))


def random_start(rng: Random, handicap: int = 0) -> Position:
    """One of the even starts, or of a handicap's."""
    return Position.parse(rng.choice(_written()[handicap]))


@cache
def _written() -> dict[int, list[str]]:
    """Positions stay text until they are wanted."""
    by_step = {0: EVEN_FILE.read_text(encoding="utf-8").splitlines()}
    for row in HANDICAPS_FILE.read_text(encoding="utf-8").splitlines():
        step, position = row.split("\t")
        by_step.setdefault(int(step), []).append(position)
    return by_step
