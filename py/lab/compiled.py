"""The rules and the network's inputs once more, for Numba: self-play needs millions of positions.

A board is (own, foe, marked, checked), turned so that the side to move plays up the board as Black does.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from ebony_horse.ai import bitboards
from ebony_horse.ai.bitboards import BOARD, FLIGHTS, SIZE, bits_of, mirrored, squares_of

Board: TypeAlias = tuple[int, int, int, int]
Floats: TypeAlias = NDArray[np.float32]
Integers: TypeAlias = NDArray[np.int64]
_Function = TypeVar("_Function", bound=Callable[..., object])

# The rows of the first layer, in the order that `ai.network` reads them.
OWN, FOE, MARKED, REPLIES = 0, 2 * SIZE, SIZE, 4 * SIZE
BIAS = REPLIES + len(FLIGHTS)
INPUTS = BIAS + 1
WIDTH = 128  # hidden units; as a constant, it lets the compiler unroll their loops
MOST_MOVES = 48  # twelve pieces, four holes
PASS = -1
HOME = 0xF << SIZE - 4

_HALF = SIZE // 2
_CLEAR_WAYS = np.array(
    [[[ways >> lane * SIZE & BOARD for lane in range(4)] for ways in row] for row in bitboards.CLEAR_WAYS]
)
_NEIGHBOURS = np.array(bitboards.NEIGHBOURS)
_MIRRORED = np.array(
    [
        [bits_of(map(mirrored, squares_of(bits << shift))) for bits in range(1 << _HALF)]
        for shift in (0, _HALF)
    ],
    dtype=np.int32,
)
_FLIGHT_NUMBER = np.zeros((SIZE, SIZE), dtype=np.int64)
_FLIGHT_NUMBER[tuple(np.array(FLIGHTS).T)] = range(len(FLIGHTS))
ORIGIN, TARGET = np.array(FLIGHTS).T.copy()
MIRROR = np.array([mirrored(square) for square in squares_of(BOARD)])


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy")(function))


def kernel(function: _Function) -> _Function:
    """For code that allocates nothing. Without reference counts, passing arrays is free."""
    options: dict[str, Any] = {"_nrt": False, "forceinline": True}
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy", **options)(function))


@kernel
def lowest(bits: int) -> int:
    return trailing_zeros(bits)  # type: ignore[call-arg]


@kernel
def _turned(bits: int) -> int:
    return _MIRRORED[0, bits & (1 << _HALF) - 1] | _MIRRORED[1, bits >> _HALF]  # type: ignore[no-any-return]


@kernel
def _origins(target: int, holes: tuple[int, int, int, int]) -> int:
    ways = _CLEAR_WAYS[target]
    reach = 0
    for lane in range(4):
        reach |= ways[holes[0], lane] & ways[holes[1], lane] & ways[holes[2], lane] & ways[holes[3], lane]
    return reach


@kernel
def flights(movers: int, holes: int, found: Integers) -> int:
    """Write the numbers in `FLIGHTS` of the movers' moves to `found`, and count them."""
    last_three = holes & holes - 1
    last_two = last_three & last_three - 1
    targets = lowest(holes), lowest(last_three), lowest(last_two), lowest(last_two & last_two - 1)
    count = 0
    for target in targets:
        reach = _origins(target, targets) & movers & -1 << (target | 3) + 1
        while reach:
            found[count] = _FLIGHT_NUMBER[lowest(reach), target]
            count += 1
            reach &= reach - 1
    return count


@kernel
def replies(board: Board, found: Integers) -> int:
    """The moves of the checked pieces. With none, the check has lapsed."""
    own, foe, _, checked = board
    return flights(checked, BOARD ^ own ^ foe, found) if checked else 0


@kernel
def legal_moves(board: Board, found: Integers) -> int:
    own, foe, _, _ = board
    count = replies(board, found) or flights(own, BOARD ^ own ^ foe, found)
    if not count:
        found[0] = PASS
    return max(count, 1)


@kernel
def play(board: Board, move: int) -> Board:
    own, foe, marked, _ = board
    checked = 0
    if move != PASS:
        both = 1 << ORIGIN[move] | 1 << TARGET[move]
        own ^= both
        if marked & both:
            marked ^= both
            checked = _NEIGHBOURS[TARGET[move]] & foe & ~marked
        else:
            checked = _NEIGHBOURS[TARGET[move]] & foe & marked
    return _turned(foe), _turned(own), _turned(marked), _turned(checked)


@kernel
def is_lost(board: Board) -> bool:
    return board[1] & HOME == HOME


@kernel
def piece_inputs(board: Board, found: Integers) -> int:
    own, foe, marked, _ = board
    found[0] = BIAS
    count = 1
    for pieces, first in ((own, OWN), (foe, FOE)):
        while pieces:
            square = lowest(pieces)
            found[count] = first + (marked >> square & 1) * MARKED + square
            count += 1
            pieces &= pieces - 1
    return count


@kernel
def inputs(board: Board, found: Integers) -> int:
    """Write the network's active inputs to `found`, and count them."""
    pieces = piece_inputs(board, found)
    count = pieces + replies(board, found[pieces:])
    for index in range(pieces, count):
        found[index] += REPLIES
    return count


@kernel
def add_rows(weights: Floats, rows: Integers, count: int, hidden: Floats) -> None:
    for unit in range(WIDTH):
        hidden[unit] = 0
    for index in range(count):
        row = weights[rows[index]]
        for unit in range(WIDTH):
            hidden[unit] += row[unit]


@kernel
def output(hidden: Floats) -> float:
    """The log-odds of a win for the side to move: the first half of the units less the second."""
    half = WIDTH // 2
    against = hidden[half:]
    total = zero = np.float32(0)
    for unit in range(half):
        total += (hidden[unit] if hidden[unit] > zero else zero) - (
            against[unit] if against[unit] > zero else zero
        )
    return total  # type: ignore[return-value]
