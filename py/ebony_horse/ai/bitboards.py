"""Sets of squares as 28-bit integers, and which squares can fly to which hole."""

from collections.abc import Iterable

from ebony_horse.rules.geometry import DIAGONALS, SQUARE_AT, SQUARES, Square, launch, neighbours

SIZE = len(SQUARES)
BOARD = (1 << SIZE) - 1


def bits_of(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


def squares_of(bits: int) -> list[Square]:
    squares = []
    while bits:
        squares.append(SQUARES[(bits & -bits).bit_length() - 1])
        bits &= bits - 1
    return squares


def subsets(bits: int) -> list[int]:
    found = [0]
    for square in squares_of(bits):
        found += [subset | 1 << square for subset in found]
    return found


def mirrored(square: Square) -> Square:
    """Top for bottom, which is the board's only symmetry."""
    return SQUARE_AT[square.column, 8 - square.row]


def _clear_ways(target: Square) -> list[int]:
    """For each other hole, the squares that see `target` past it: one board for each direction.

    A flight can be run backward, so these are the squares that a launch from `target` passes over.
    """
    ways = [0] * SIZE
    for lane, direction in enumerate(DIAGONALS):
        passed = 0
        before: dict[int, int] = {}
        for point in launch(target, direction, ()).path[1:-1]:
            if (square := SQUARE_AT.get(point)) is not None:
                before.setdefault(square, passed)
                passed |= 1 << square
        for hole in range(SIZE):
            ways[hole] |= before.get(hole, passed) << lane * SIZE
    return ways


CLEAR_WAYS = [_clear_ways(square) for square in SQUARES]
NEIGHBOURS = [bits_of(neighbours(square)) for square in SQUARES]


def origins(target: int, holes: Iterable[int]) -> int:
    """The squares from which some flight, forward or not, comes down on `target`."""
    ways, clear = CLEAR_WAYS[target], -1
    for hole in holes:
        clear &= ways[hole]
    clear |= clear >> 2 * SIZE
    return (clear | clear >> SIZE) & BOARD


# Every move that Black can ever make. White's are their mirror images.
FLIGHTS = [
    (origin, target)
    for target in SQUARES
    for origin in squares_of(origins(target, [target]))
    if origin.row > target.row
]
