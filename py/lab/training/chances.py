"""Fits scores to winning chances on the computer's own games, and checks the fit on other games."""

import argparse
from math import exp
from random import Random
from statistics import mean
from typing import NamedTuple

from ebony_horse.ai.network import SCORE_PER_LOG_ODDS, score_for
from ebony_horse.arena.openings import random_opening
from ebony_horse.engine.session import Session


class Sample(NamedTuple):
    score: float  # for the side to move
    won: bool


def samples(games: range, seed: int, nodes: int) -> list[Sample]:
    """Every position of these games that the engine had not proved."""
    session, found = Session(Random(seed)), []
    for game in games:
        position, scores = random_opening(Random(f"{seed} {game}")), []
        while not position.winner:
            line = session.best_lines(f"position {position}\ngo nodes {nodes}")[0]
            if not line.proved:
                scores.append((position.turn, score_for(line.chance)))
            position = position.play(line.moves[0])
        found += [Sample(score, side is position.winner) for side, score in scores]
    return found


def _chance(score: float, scale: float) -> float:
    return 1 / (1 + exp(-score / scale))


def fit(data: list[Sample]) -> int:
    """The score for one unit of log-odds that makes the results most likely."""
    low, high = 50, 5000
    while high - low > 1:
        middle = (low + high) // 2
        overconfident = sum(score * (_chance(score, middle) - won) for score, won in data) > 0
        low, high = (middle, high) if overconfident else (low, middle)
    return high


def table(data: list[Sample], scale: int) -> str:
    rows = ["| Chance | Positions | Predicted | Won |", "|---|---:|---:|---:|"]
    tenths: dict[int, list[Sample]] = {}
    for sample in data:
        tenths.setdefault(min(9, int(10 * _chance(sample.score, scale))), []).append(sample)
    for tenth, group in sorted(tenths.items()):
        predicted = mean(_chance(sample.score, scale) for sample in group)
        won = mean(sample.won for sample in group)
        rows.append(f"| {10 * tenth}–{10 * tenth + 10}% | {len(group):,} | {predicted:.1%} | {won:.1%} |")
    return "\n".join(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", type=int, default=400, help="games to fit on")
    parser.add_argument("--check", type=int, default=1000, help="further games to check on")
    parser.add_argument("--nodes", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    scale = fit(samples(range(options.fit), options.seed, options.nodes))
    print(f"SCORE_PER_LOG_ODDS = {scale} (ai/network.py has {SCORE_PER_LOG_ODDS})\n")
    held_out = range(options.fit, options.fit + options.check)
    print(table(samples(held_out, options.seed, options.nodes), scale))


if __name__ == "__main__":
    main()
