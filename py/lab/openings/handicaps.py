"""Draws the handicaps' set-ups: at step n, n of White's home pieces start on the equator."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from ebony_horse.openings.starts import HANDICAPS_FILE
from ebony_horse.rules.pieces import EMPTY, Side
from ebony_horse.rules.position import Phase, Position, arrange
from lab.openings.deep import deep_chance
from lab.openings.even import army

_HOME, _EQUATOR = range(4), range(12, 16)
# Black's least and greatest chance at each step, so that the faces never undo the order of the steps.
_CHANCES = {1: (0.70, 0.85), 2: (0.90, 0.97), 3: (0.98, 1.0), 4: (0.99, 1.0)}


def set_ups(step: int, rng: Random, nodes: int) -> Iterator[Position]:
    least, greatest = _CHANCES[step]
    while True:
        cells = [*army("w", rng), *EMPTY * len(_EQUATOR), *army("b", rng)]
        for gate, post in zip(rng.sample(_HOME, step), rng.sample(_EQUATOR, step), strict=True):
            cells[gate], cells[post] = EMPTY, cells[gate]
        position = arrange("".join(cells), Side.BLACK, Phase.MOVE, [])
        if all(least <= deep_chance(position, budget) <= greatest for budget in (nodes // 50, nodes)):
            yield position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20, help="for each step")
    parser.add_argument("--nodes", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=HANDICAPS_FILE)
    options = parser.parse_args()
    rng = Random(options.seed)
    rows = [
        f"{step}\t{position}\n"
        for step in _CHANCES
        for position in islice(set_ups(step, rng, options.nodes), options.count)
    ]
    options.output.write_text("".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
