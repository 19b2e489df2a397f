"""Plays a set-up out with the trainer's compiled search, some hundred games a second."""

import numpy as np

from ebony_horse.ai.network import UNIT
from ebony_horse.rules.position import Position
from lab.openings.deep import board_of
from lab.training.compiled import Board, Integers, Lanes, compiled, is_lost, play
from lab.training.thinking import MOVE_BITS, MOVE_MASK, new_memory, think
from lab.training.weights import shipped_lanes

_SLOTS = 1024
# Without both of these, the games from one set-up are nearly all the same game.
_TEMPERATURE = 0.2 * UNIT
_NODES_SPREAD = 5.0  # a move gets up to this many times more nodes, or fewer


def first_mover_wins(start: Position, games: int, nodes: int, seed: int) -> int:
    return _first_mover_wins(shipped_lanes(), board_of(start), games, nodes, seed)


@compiled
def _drawn(ranking: Integers) -> int:
    """A move from the softmax of the scores, as a level draws it."""
    noise = np.random.gumbel(0.0, _TEMPERATURE, len(ranking))
    return int(ranking[np.argmax((ranking >> MOVE_BITS) + noise)] & MOVE_MASK)


@compiled
def _first_mover_wins(weights: Lanes, start: Board, games: int, nodes: int, seed: int) -> int:
    np.random.seed(seed)
    wins = 0
    for _ in range(games):
        board, memory, turns = start, new_memory(_SLOTS), 0
        while not is_lost(board):
            budget = round(nodes * _NODES_SPREAD ** np.random.uniform(-1, 1))
            _, moves = think(weights, memory, board, budget, True)
            board = play(board, _drawn(memory.ranking[0, :moves]))
            turns += 1
        wins += turns % 2
    return wins
