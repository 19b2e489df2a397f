"""Checks by play what the engine believes about flipping. The compiled search makes every flight."""

import argparse
from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import mean
from typing import TypeAlias

from ebony_horse.ai.levels import LEVELS
from ebony_horse.ai.network import chance_of
from ebony_horse.arena.entry import enter
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Phase, Position
from lab.openings.deep import board_of
from lab.openings.flipping import SolvedFlipping
from lab.training.compiled import is_lost, play
from lab.training.thinking import MOVE_MASK, new_memory, think
from lab.training.weights import shipped_lanes

Flipper: TypeAlias = Callable[[Position], Move]

_ROWS = {"home": (1, 7), "middle": (2, 6), "front": (3, 5)}
_SLOTS = 1024


class Trial:
    def __init__(self, games: int, nodes: int, seed: int) -> None:
        self._games, self._nodes = games, nodes
        self._rng = Random(seed)
        self._lanes = shipped_lanes()
        self._solved = SolvedFlipping(self._lanes)

    def solved(self, position: Position) -> Move:
        """The flipping phase as the book knows it, with the top level's whims."""
        scores = self._solved.scores(position)
        return max(scores, key=lambda move: scores[move] + LEVELS[max(LEVELS)].whim(move, self._rng))

    def marking(self, most: int, rows: tuple[str, ...] = tuple(_ROWS)) -> Flipper:
        """Marks this many pieces of these rows, drawn by lot, and then passes."""
        allowed = {row for name in rows for row in _ROWS[name]}

        def flip(position: Position) -> Move:
            flips = [move for move in position.legal_moves() if move.origin and move.origin.row in allowed]
            return self._rng.choice(flips) if 4 * len(rows) - len(flips) < most else PASS

        return flip

    def engine(self, limit: str) -> Flipper:
        return enter(limit, self._rng).choose

    def compare(self, first: Flipper, second: Flipper, sides: tuple[Side, ...]) -> str:
        """The first flipper's share of games as these sides in turn, and what the network expected."""
        wins, expected = [], []
        for game in range(self._games):
            side = sides[game % len(sides)]
            start = _flipped({side: first, side.opponent: second})
            chance = chance_of(self._solved.score(start))
            expected.append(chance if start.turn is side else 1 - chance)
            wins.append(self._mover_wins(start) == (start.turn is side))
        share = mean(wins)
        return f"{share:.0%} ± {196 * sqrt(share * (1 - share) / len(wins)):.0f} | {mean(expected):.0%}"

    def _mover_wins(self, start: Position) -> bool:
        """The nodes vary from move to move, so that games from one set-up differ."""
        board, memory, turns = board_of(start), new_memory(_SLOTS), 0
        while not is_lost(board):
            think(self._lanes, memory, board, round(self._nodes * self._rng.uniform(0.5, 1.5)), True)
            board = play(board, memory.ranking[0, 0] & MOVE_MASK)
            turns += 1
        return turns % 2 == 1


def _flipped(flippers: dict[Side, Flipper]) -> Position:
    position = Position.start()
    while position.phase is not Phase.MOVE:
        position = position.play(flippers[position.turn](position))
    return position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each row")
    parser.add_argument("--nodes", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    trial = Trial(**vars(parser.parse_args()))
    six = trial.marking(6)

    def report(name: str, first: Flipper, second: Flipper, sides: tuple[Side, ...] = tuple(Side)) -> None:
        print(f"| {name} | {trial.compare(first, second, sides)} |", flush=True)

    print("| Flips | Won | Expected |\n|---|---:|---:|")
    for marks in range(0, 13, 2):
        report(f"{marks} by lot, against 6 by lot", trial.marking(marks), six)
    for row in _ROWS:
        report(f"The {row} row, against 6 by lot", trial.marking(4, (row,)), six)
    report("The book's, against 6 by lot", trial.solved, six)
    report("The book's, against none", trial.solved, trial.marking(0))
    report("The book's, against a search of 1,000 nodes", trial.solved, trial.engine("nodes 1000"))
    report("The book's as Black, against the book's", trial.solved, trial.solved, (Side.BLACK,))
    report("6 by lot as Black, who then moves first, against the same", six, six, (Side.BLACK,))


if __name__ == "__main__":
    main()
