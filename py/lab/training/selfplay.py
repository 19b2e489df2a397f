"""Games of the network against itself, and what each position in them turned out to be worth."""

import numpy as np

from ebony_horse.ai.bitboards import SIZE
from ebony_horse.ai.network import UNIT
from lab.training.compiled import Board, Floats, Integers, Lanes, compiled, is_lost, play
from lab.training.thinking import LONGEST_GAME, MOVE_MASK, WON, Memory, evaluate, new_memory, think

_ARMY = 12
_SLOTS = 2048
_EXPLORATION = 0.06  # the share of moves that are drawn by lot, so that the network sees mistakes too
_HINDSIGHT = 0.6  # TD(λ): how much of a label comes from later in the game


@compiled
def _opening(weights: Lanes, memory: Memory) -> Board:
    """Any number of marked pieces. In half the games the sides then improve their faces a little."""
    own, foe, marked = (1 << _ARMY) - 1 << SIZE - _ARMY, (1 << _ARMY) - 1, 0
    for first in (0, SIZE - _ARMY):
        count = np.random.randint(3, 10) if np.random.random() < 0.8 else np.random.randint(0, _ARMY + 1)
        for square in np.random.permutation(_ARMY)[:count]:
            marked |= 1 << first + square
    for _ in range(np.random.randint(2) * np.random.randint(1, 5)):
        first, sign = (0, -1) if np.random.randint(2) else (SIZE - _ARMY, 1)
        best = -WON
        for attempt in range(np.random.randint(4, 30)):
            tried = marked ^ (1 << first + np.random.randint(_ARMY) if attempt else 0)
            score = sign * evaluate(weights, memory, (own, foe, tried, 0))
            if score > best:
                best, marked = score, tried
    return own, foe, marked, 0


@compiled
def play_games(weights: Lanes, positions: int, nodes: int, seed: int) -> tuple[Integers, Floats]:
    """At least `positions` boards from whole games, and the mover's chance of winning in each."""
    np.random.seed(seed)
    memory = new_memory(_SLOTS)
    boards = np.zeros((positions + LONGEST_GAME, 4), np.int64)
    labels = np.zeros(len(boards), np.float32)
    trusted = np.zeros(len(boards), np.bool_)  # the move played was the best one, so what follows counts
    end = 0
    while end < positions:
        start, board = end, _opening(weights, memory)
        while not is_lost(board):
            score, count = think(weights, memory, board, nodes, True)
            # Decided games are steered back toward balance, where there is most to learn.
            exploring = np.random.random() < _EXPLORATION * (4 if score > 2.5 * UNIT else 1)
            choice = int(count * np.random.random() ** 2) if exploring else 0
            boards[end] = board
            labels[end] = 1 / (1 + np.exp(-min(30.0, max(-30.0, score / UNIT))))
            trusted[end] = choice == 0 and abs(score) < WON
            board = play(board, memory.ranking[0, choice] & MOVE_MASK)
            end += 1
        for index in range(end - 2, start - 1, -1):
            if trusted[index]:
                labels[index] += _HINDSIGHT * (1 - labels[index + 1] - labels[index])
    return boards[:end], labels[:end]
