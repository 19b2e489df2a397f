"""The rules once more, for Numba: self-play needs millions of positions.

A board is (own, foe, marked, checked), turned so that the side to move plays up the board as Black does.
A move is its origin times 32 plus its target.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from ebony_horse.ai import bitboards
from ebony_horse.ai.bitboards import BOARD, SIZE, mirrored, squares_of

Board: TypeAlias = tuple[int, int, int, int]
Holes: TypeAlias = tuple[int, int, int, int]
Floats: TypeAlias = NDArray[np.float32]
Integers: TypeAlias = NDArray[np.int64]
Lanes: TypeAlias = NDArray[np.int16]
_Function = TypeVar("_Function", bound=Callable[..., object])

MOST_MOVES = 48  # twelve pieces, four holes
PASS = 0
HOME = 0xF << SIZE - 4
NEIGHBOURS = np.array(bitboards.NEIGHBOURS)
MIRROR = np.array([mirrored(square) for square in squares_of(BOARD)])

# Four directions make 112 bits, so each of these holds two.
_CLEAR_WAYS = np.array([[divmod(ways, 1 << 2 * SIZE) for ways in row] for row in bitboards.CLEAR_WAYS])


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy")(function))


def kernel(function: _Function) -> _Function:
    """For code that allocates nothing. Without reference counts, passing arrays is free."""
    options: dict[str, Any] = {"_nrt": False, "forceinline": True}
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy", **options)(function))


@kernel
def lowest(bits: int) -> int:
    return trailing_zeros(bits) & 31  # type: ignore[call-arg, no-any-return, unused-ignore]


@kernel
def turned(bits: int) -> int:
    """The rows in reverse order. Each is four bits."""
    bits = (bits & 0x0F0F0F0F) << 4 | bits >> 4 & 0x0F0F0F0F
    bits = (bits & 0x00FF00FF) << 8 | bits >> 8 & 0x00FF00FF
    return ((bits & 0xFFFF) << 16 | bits >> 16) >> 4


@kernel
def holes_of(board: Board) -> Holes:
    holes = BOARD ^ board[0] ^ board[1]
    last_three = holes & holes - 1
    last_two = last_three & last_three - 1
    return lowest(holes), lowest(last_three), lowest(last_two), lowest(last_two & last_two - 1)


@kernel
def sources(target: int, holes: Holes) -> int:
    """The squares from which a forward flight comes down on `target`."""
    ways = _CLEAR_WAYS[target]
    reach = 0
    for pair in range(2):
        reach |= ways[holes[0], pair] & ways[holes[1], pair] & ways[holes[2], pair] & ways[holes[3], pair]
    return (reach | reach >> SIZE) & BOARD & -1 << (target | 3) + 1


@kernel
def _flights(movers: int, holes: Holes, found: Integers) -> int:
    count = 0
    for target in holes:
        origins = sources(target, holes) & movers
        while origins:
            found[count] = lowest(origins) << 5 | target
            count += 1
            origins &= origins - 1
    return count


@kernel
def legal_moves(board: Board, found: Integers) -> int:
    """Write the moves to `found`, and count them."""
    own, _, _, checked = board
    holes = holes_of(board)
    count = _flights(checked, holes, found) if checked else 0
    if not count:
        count = _flights(own, holes, found)
    if not count:
        found[0] = PASS
    return max(count, 1)


@kernel
def play(board: Board, move: int) -> Board:
    own, foe, marked, _ = board
    checked = 0
    if move != PASS:
        both = 1 << (move >> 5) | 1 << (move & 31)
        own ^= both
        checked = NEIGHBOURS[move & 31] & foe & (~marked if marked & both else marked)
        marked ^= both if marked & both else 0
    return turned(foe), turned(own), turned(marked), turned(checked)


@kernel
def is_lost(board: Board) -> bool:
    return board[1] & HOME == HOME
