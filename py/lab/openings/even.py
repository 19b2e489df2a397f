"""Draws set-ups by lot, and keeps those that are even both by a deep search and in play."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from ebony_horse.openings.starts import EVEN_FILE
from ebony_horse.rules.pieces import PIECES_A_SIDE, Side
from ebony_horse.rules.position import Phase, Position, arrange
from lab.openings.deep import deep_chance
from lab.openings.playing import first_mover_wins

_NODES_A_MOVE = 300


def army(letter: str, rng: Random) -> str:
    """Twelve pieces, of which four to eight are marked."""
    marked = rng.randint(4, 8)
    return "".join(rng.sample(letter.upper() * marked + letter * (PIECES_A_SIDE - marked), PIECES_A_SIDE))


def is_even(start: Position, nodes: int, seed: int) -> bool:
    """Where the search says 50% the first mover wins less than half, so these bounds lean toward it.

    The cheap tests come first, and most set-ups fail them.
    """
    return (
        0.38 <= deep_chance(start, nodes // 500) <= 0.72
        and 0.45 <= deep_chance(start, nodes // 50) <= 0.66
        and 0.48 <= deep_chance(start, nodes // 8) <= 0.62
        and 8 <= first_mover_wins(start, 20, _NODES_A_MOVE, seed) <= 14
        and 17 <= first_mover_wins(start, 40, _NODES_A_MOVE, seed + 1) <= 25
        and 0.45 <= deep_chance(start, nodes) <= 0.60
    )


def even_set_ups(rng: Random, nodes: int) -> Iterator[Position]:
    seen = set()
    while True:
        position = arrange(f"{army('w', rng)}....{army('b', rng)}", Side.BLACK, Phase.MOVE, [])
        if position not in seen and is_even(position, nodes, rng.getrandbits(30)):
            yield position
        seen.add(position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=240)
    parser.add_argument("--nodes", type=int, default=500_000, help="of the last search")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=EVEN_FILE)
    options = parser.parse_args()
    starts = islice(even_set_ups(Random(options.seed), options.nodes), options.count)
    options.output.write_text("".join(f"{start}\n" for start in starts), encoding="utf-8")


if __name__ == "__main__":
    main()
