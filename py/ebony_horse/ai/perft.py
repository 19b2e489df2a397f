"""Counts move sequences with the search's own move generator."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import TypeAlias

from ebony_horse.ai.states import State, after, legal_codes, state_of
from ebony_horse.rules.position import Phase, Position

_Ways: TypeAlias = tuple[Position, int]
Tracker: TypeAlias = Callable[[int, Collection[_Ways]], Iterable[_Ways]]

# A count that takes a while is first split into enough parts for a progress bar to move.
_QUICK_DEPTH = 4
_ENOUGH_PARTS = 200


def perft(position: Position, depth: int, track: Tracker = lambda turn, ways: ways) -> int:
    """The number of sequences of exactly `depth` moves. A pass is a move.

    The positions to be worked through at each turn go through `track`, which can show the progress.
    """
    total = 0
    ways = Counter([position])  # flips commute, so many sequences meet
    for left in range(depth, 0, -1):
        reached: Counter[Position] = Counter()
        for start, count in track(depth - left + 1, ways.items()):
            if start.phase is Phase.MOVE and (left <= _QUICK_DEPTH or len(ways) >= _ENOUGH_PARTS):
                total += count * _sequences(state_of(start), left)
            elif left == 1:
                total += count * len(start.legal_moves())
            else:
                for move in start.legal_moves():
                    reached[start.play(move)] += count
        if not (ways := reached):
            break
    return total + ways.total()


def _sequences(state: State, depth: int) -> int:
    codes = legal_codes(state)
    return len(codes) if depth == 1 else sum(_sequences(after(state, code), depth - 1) for code in codes)
