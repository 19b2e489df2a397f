"""Draws set-ups by lot, and keeps those that ever deeper searches all find even."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from ebony_horse.openings.starts import EVEN_FILE
from ebony_horse.rules.pieces import PIECES_A_SIDE, Side
from ebony_horse.rules.position import Phase, Position, arrange
from lab.openings.deep import deep_chance

# What the nodes are divided by, and how far from 50% the chance may then be. Most set-ups fail early.
_SIEVES = ((1000, 0.12), (100, 0.07), (20, 0.05), (5, 0.04), (1, 0.04))


def army(letter: str, rng: Random) -> str:
    """Twelve pieces, of which four to eight are marked."""
    marked = rng.randint(4, 8)
    return "".join(rng.sample(letter.upper() * marked + letter * (PIECES_A_SIDE - marked), PIECES_A_SIDE))


def even_set_ups(rng: Random, nodes: int) -> Iterator[Position]:
    seen = set()
    while True:
        position = arrange(f"{army('w', rng)}....{army('b', rng)}", Side.BLACK, Phase.MOVE, [])
        even = all(abs(deep_chance(position, nodes // part) - 0.5) <= leeway for part, leeway in _SIEVES)
        if even and position not in seen:
            seen.add(position)
            yield position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=240)
    parser.add_argument("--nodes", type=int, default=1_000_000, help="of the last search")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=EVEN_FILE)
    options = parser.parse_args()
    starts = islice(even_set_ups(Random(options.seed), options.nodes), options.count)
    options.output.write_text("".join(f"{start}\n" for start in starts), encoding="utf-8")


if __name__ == "__main__":
    main()
