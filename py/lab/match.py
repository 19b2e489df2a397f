"""Plays two players against each other in pairs of games, with the colours swapped."""

import argparse
from math import sqrt
from random import Random
from statistics import mean, pstdev

from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Phase, Position
from lab.games import Player, engine, opening, player, positions


def play_match(first: str, second: str, pairs: int, seed: int, after_flips: str | None = None) -> list[float]:
    """The first player's share of each pair. With `after_flips`, that engine takes over both sides."""
    openings, rng = Random(seed), Random(f"players {seed}")
    ours, theirs = player(first, rng), player(second, rng)
    if after_flips:
        mover = engine(after_flips, rng)
        ours, theirs = _flipper(ours, mover), _flipper(theirs, mover)
    shares = []
    for _ in range(pairs):
        start = Position.start() if after_flips else opening(openings)
        shares.append(mean(_wins(start, side, ours, theirs) for side in Side))
    return shares


def _flipper(flips: Player, moves: Player) -> Player:
    return lambda position: (moves if position.phase is Phase.MOVE else flips)(position)


def _wins(start: Position, side: Side, ours: Player, theirs: Player) -> float:
    *_, end = positions(start, {side: ours, side.opponent: theirs})
    return float(end.winner is side)


def summary(shares: list[float]) -> str:
    """The score with its 95% margin."""
    return f"{mean(shares):.1%} ± {196 * pstdev(shares) / sqrt(len(shares)):.1f} of {2 * len(shares)} games"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="'level 3', 'nodes 5000', 'movetime 100', random, shortest or never")
    parser.add_argument("second")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--after-flips", metavar="LIMIT", help="compare only flips; this engine plays on")
    options = parser.parse_args()
    shares = play_match(options.first, options.second, options.pairs, options.seed, options.after_flips)
    print(f"{options.first} against {options.second}: {summary(shares)}")


if __name__ == "__main__":
    main()
