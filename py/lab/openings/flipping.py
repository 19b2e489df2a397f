"""Solves the flipping phase, taking the network's word for each of the 16,777,216 set-ups it can end in.

A side's faces are twelve bits, in the reading order of White's camp. A table has a row for each of
the mover's choices of faces, and a column for each of the opponent's.
"""

import numpy as np

from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import PIECES_A_SIDE
from ebony_horse.rules.position import Phase, Position
from lab.openings.deep import board_of
from lab.training.compiled import Lanes, compiled, kernel, turned
from lab.training.seeing import FREE_VIEW, fewer_marks, flight_inputs
from lab.training.thinking import judge, new_memory, see_pieces

_CAMP = (1 << PIECES_A_SIDE) - 1
_SET_UPS = _CAMP + 1


class SolvedFlipping:
    def __init__(self, weights: Lanes) -> None:
        moving = _first_impressions(weights)
        flip, passed = _work_backward(moving)
        self._tables = {Phase.FLIP: flip, Phase.PASSED: passed, Phase.MOVE: moving}

    def score(self, position: Position) -> int:
        """For the side to move. No piece has flown yet."""
        marked = board_of(position)[2]
        return int(self._tables[position.phase][turned(marked) & _CAMP, marked & _CAMP])

    def scores(self, position: Position) -> dict[Move, int]:
        """What each flip, and the pass, is worth to the mover."""
        return {move: -self.score(position.play(move)) for move in position.legal_moves()}


@compiled
def _first_impressions(weights: Lanes) -> Lanes:
    """Each side's part of the view is worked out once, so that a set-up costs one addition."""
    memory = new_memory(1)
    own_parts = np.zeros((_SET_UPS, weights.shape[1]), np.int16)
    foe_parts, bias = own_parts.copy(), own_parts[0].copy()
    see_pieces(weights, memory, (0, 0, 0, 0), FREE_VIEW, bias)
    for faces in range(_SET_UPS):
        see_pieces(weights, memory, (turned(_CAMP), 0, turned(faces), 0), FREE_VIEW, own_parts[faces])
        see_pieces(weights, memory, (0, _CAMP, faces, 0), FREE_VIEW, foe_parts[faces])
        foe_parts[faces] -= bias
    scores = np.zeros((_SET_UPS, _SET_UPS), np.int16)
    for own in range(_SET_UPS):
        for foe in range(_SET_UPS):
            board = fewer_marks((turned(_CAMP), _CAMP, turned(own) | foe, 0))
            np.add(own_parts[turned(board[2]) & _CAMP], foe_parts[board[2] & _CAMP], memory.hidden)
            scores[own, foe] = judge(weights, memory, flight_inputs(board, memory.found)[0])
    return scores


@kernel
def _best_flip(flip: Lanes, own: int, foe: int) -> int:
    best = -(2**15)
    for square in range(PIECES_A_SIDE):
        if not own >> square & 1:
            best = max(best, -flip[foe, own | 1 << square])
    return best


@compiled
def _work_backward(moving: Lanes) -> tuple[Lanes, Lanes]:
    """The mover's scores after a flip and after a pass. A flip raises a number, so the highest go first."""
    flip, passed = np.zeros_like(moving), np.zeros_like(moving)
    for high in range(_CAMP, -1, -1):
        for low in range(high, -1, -1):
            ours, theirs = _best_flip(flip, high, low), _best_flip(flip, low, high)
            passed[high, low] = max(ours, -moving[low, high])
            passed[low, high] = max(theirs, -moving[high, low])
            flip[high, low] = max(ours, -passed[low, high])
            flip[low, high] = max(theirs, -passed[high, low])
    return flip, passed
