"""Counts move sequences with the search's own move generator."""

from collections import Counter

from ebony_horse.ai.states import State, after, legal_codes, state_of
from ebony_horse.rules.position import Phase, Position


def perft(position: Position, depth: int) -> int:
    """The number of sequences of exactly `depth` moves. A pass is a move."""
    total = 0
    ways = Counter([position])  # flips commute, so many sequences meet
    for left in range(depth, 0, -1):
        reached: Counter[Position] = Counter()
        for start, count in ways.items():
            if start.phase is Phase.MOVE:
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
