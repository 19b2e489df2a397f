"""Minimax over the whole flipping phase, from a score for each of the 16,777,216 set-ups that it can end in.

The scores begin as the network's first impressions, and searches replace those on which a result rests.
A side's faces are twelve bits, in the reading order of White's camp. The table is indexed by the passes in
a row so far, the mover's faces and the opponent's.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import PIECES_A_SIDE, Side
from ebony_horse.rules.position import Phase, Position, arrange, cells_of
from lab.openings.deep import board_of
from lab.training.compiled import Lanes, compiled, kernel, turned
from lab.training.seeing import FREE_VIEW, fewer_marks, flight_inputs
from lab.training.thinking import judge, new_memory, see_pieces
from lab.training.weights import shipped_lanes

_Cell: TypeAlias = tuple[int, int, int]

_CAMP = (1 << PIECES_A_SIDE) - 1
_SET_UPS = _CAMP + 1
_PASSES = {Phase.FLIP: 0, Phase.PASSED: 1, Phase.MOVE: 2}
_ENDED = _PASSES[Phase.MOVE]
_SURE = 2**15 - 1  # a proof's score would not fit the table


class SolvedFlipping:
    def __init__(self, search: Callable[[Position], int]) -> None:
        """`search` scores a set-up for the side that moves first."""
        self.searched: set[tuple[int, int]] = set()
        self._search = search
        self._table = np.zeros((len(_PASSES), _SET_UPS, _SET_UPS), np.int16)
        _first_impressions(shipped_lanes(), self._table[_ENDED])
        _work_backward(self._table, _CAMP, _CAMP)

    def scores(self, position: Position) -> dict[Move, int]:
        """What each flip, and the pass, is worth to the mover."""
        return {move: -self._searched_score(position.play(move)) for move in position.legal_moves()}

    def _searched_score(self, position: Position) -> int:
        """Search the set-up that best play leads to, again and again, until it is one that was searched."""
        marked = board_of(position)[2]
        cell = _PASSES[position.phase], turned(marked) & _CAMP, marked & _CAMP
        while (set_up := _best_end(self._table, cell)) not in self.searched:
            self.searched.add(set_up)
            self._table[_ENDED][set_up] = np.clip(self._search(_position(*set_up)), -_SURE, _SURE)
            _work_backward(self._table, *set_up)
        return int(self._table[cell])


def _position(own: int, foe: int) -> Position:
    """Colours make no difference, so Black is to move."""
    marked = turned(own) | foe
    cells = cells_of(Position.start())
    faces = (cell.upper() if marked >> square & 1 else cell for square, cell in enumerate(cells))
    return arrange("".join(faces), Side.BLACK, Phase.MOVE, [])


@compiled
def _first_impressions(weights: Lanes, scores: Lanes) -> None:
    """Each side's part of the view is worked out once, so that a set-up costs one addition."""
    memory = new_memory(1)
    own_parts = np.zeros((_SET_UPS, weights.shape[1]), np.int16)
    foe_parts, bias = own_parts.copy(), own_parts[0].copy()
    see_pieces(weights, memory, (0, 0, 0, 0), FREE_VIEW, bias)
    for faces in range(_SET_UPS):
        see_pieces(weights, memory, (turned(_CAMP), 0, turned(faces), 0), FREE_VIEW, own_parts[faces])
        see_pieces(weights, memory, (0, _CAMP, faces, 0), FREE_VIEW, foe_parts[faces])
        foe_parts[faces] -= bias
    for own in range(_SET_UPS):
        for foe in range(_SET_UPS):
            board = fewer_marks((turned(_CAMP), _CAMP, turned(own) | foe, 0))
            np.add(own_parts[turned(board[2]) & _CAMP], foe_parts[board[2] & _CAMP], memory.hidden)
            scores[own, foe] = judge(weights, memory, flight_inputs(board, memory.found)[0])


@kernel
def _best_turn(table: Lanes, cell: _Cell) -> _Cell:
    passes, own, foe = cell
    best = passes + 1, foe, own
    for square in range(PIECES_A_SIDE):
        flipped = 0, foe, own | 1 << square
        if not own >> square & 1 and table[flipped] < table[best]:
            best = flipped
    return best


@kernel
def _best_end(table: Lanes, cell: _Cell) -> tuple[int, int]:
    while cell[0] != _ENDED:
        cell = _best_turn(table, cell)
    return cell[1], cell[2]


@compiled
def _work_backward(table: Lanes, one: int, other: int) -> None:
    """Score all that can lead to these two camps. A flip raises a number, so the highest go first."""
    earlier_others = [faces for faces in range(other, -1, -1) if faces | other == other]
    for first in [faces for faces in range(one, -1, -1) if faces | one == one]:
        for second in earlier_others:
            for passes in (1, 0):
                for cell in ((passes, first, second), (passes, second, first)):
                    table[cell] = -table[_best_turn(table, cell)]
