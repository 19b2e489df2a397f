"""The inputs of `ai.inputs`, for Numba. Each function writes the active rows to `found`, and counts them."""

import numpy as np

from ebony_horse.ai import inputs
from ebony_horse.ai.bitboards import SIZE
from ebony_horse.ai.inputs import BIAS, FOE, FREE, IN_CHECK, MARKED, OWN
from ebony_horse.rules.geometry import Square
from ebony_horse.rules.pieces import PIECES_A_SIDE
from lab.training.compiled import NEIGHBOURS, Board, Holes, Integers, holes_of, kernel, lowest, sources

WIDTH = 128  # hidden units; as a constant, it lets the compiler unroll their loops
MOST_INPUTS = 64

# A square's neighbours are within five of it in reading order, so eleven bits hold them.
_NEARBY = 5

# The three views of a side.
FREE_VIEW, PLAIN_CHECKED, MARKED_CHECKED = range(3)


def _by_flight(rows: dict[tuple[Square, Square], int]) -> Integers:
    table = np.zeros((SIZE, SIZE), np.int64)
    for flight, row in rows.items():
        table[flight] = row
    return table


def _by_threat(rows: dict[tuple[Square, int], int]) -> Integers:
    table = np.zeros((SIZE, 2 << 2 * _NEARBY), np.int64)
    for (target, victims), row in rows.items():
        table[target, victims << _NEARBY >> target] = row
    return table


_ANSWERS = _by_flight(inputs.ANSWERS)
_CHECKING_ANSWERS = _by_flight(inputs.CHECKING_ANSWERS)
_ANSWER_VICTIMS = _by_threat(inputs.ANSWER_VICTIMS)
_CHECKS = np.array([_by_flight(rows) for rows in inputs.CHECKS])
_CHECK_VICTIMS = np.array([_by_threat(rows) for rows in inputs.CHECK_VICTIMS])


@kernel
def fewer_marks(board: Board) -> Board:
    own, foe, marked, checked = board
    marks = 0
    for square in range(SIZE):
        marks += marked >> square & 1
    return own, foe, marked ^ (own | foe) if marks > PIECES_A_SIDE else marked, checked


@kernel
def first_row(view: int, marked: int) -> int:
    """A piece's row is this plus OWN or FOE plus its square. `marked` is 0 or 1."""
    return (FREE if view == FREE_VIEW else IN_CHECK) + MARKED * (marked ^ (view == MARKED_CHECKED))


@kernel
def piece_inputs(board: Board, view: int, found: Integers) -> int:
    own, foe, marked, _ = board
    found[0] = (FREE if view == FREE_VIEW else IN_CHECK) + BIAS
    count = 1
    for pieces, side in ((own, OWN), (foe, FOE)):
        while pieces:
            square = lowest(pieces)
            found[count] = first_row(view, marked >> square & 1) + side + square
            count += 1
            pieces &= pieces - 1
    return count


@kernel
def _answer_inputs(board: Board, holes: Holes, found: Integers) -> int:
    _, foe, marked, checked = board
    exposed = foe & (~marked if checked & marked else marked)
    count = 0
    for target in holes:
        origins, victims = sources(target, holes) & checked, NEIGHBOURS[target] & exposed
        if origins and victims:
            found[count] = _CHECKING_ANSWERS[lowest(origins), target]
            found[count + 1] = _ANSWER_VICTIMS[target, victims << _NEARBY >> target]
            count += 2
        while origins:
            found[count] = _ANSWERS[lowest(origins), target]
            count += 1
            origins &= origins - 1
    return count


@kernel
def _check_inputs(board: Board, holes: Holes, found: Integers) -> int:
    own, foe, marked, _ = board
    count = 0
    for target in holes:
        next_row = 0xF << (target | 3) + 1
        able, around = sources(target, holes) & next_row & own, NEIGHBOURS[target] & foe
        for by_marked in range(2):
            face = marked if by_marked else ~marked
            origins, victims = able & face, around & ~face
            # Written whether or not they count, which is faster than a branch that cannot be foreseen.
            found[count] = _CHECKS[by_marked, lowest(origins), target]
            found[count + 1] = _CHECK_VICTIMS[by_marked, target, victims << _NEARBY >> target]
            count += 2 * (origins != 0) * (victims != 0)
    return count


@kernel
def flight_inputs(board: Board, found: Integers) -> tuple[int, int]:
    """Also says which view they are to be added to."""
    _, _, marked, checked = board
    holes = holes_of(board)
    count = _answer_inputs(board, holes, found) if checked else 0
    if count:
        return count, MARKED_CHECKED if checked & marked else PLAIN_CHECKED
    return _check_inputs(board, holes, found), FREE_VIEW


@kernel
def all_inputs(board: Board, found: Integers) -> int:
    shown = fewer_marks(board)
    flights, view = flight_inputs(shown, found)
    return flights + piece_inputs(shown, view, found[flights:])
