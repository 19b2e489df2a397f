"""Alpha-beta over the moving phase, steered by the network.

All the moves of a position are judged at once, and each keeps a guess that later searches correct. The worse
a move looks, the more depth it costs to follow; one that there is no depth left for counts at its guess.
No move is ever left out of the count, so a score beyond DECIDED is a proof.
"""

from math import log2

from ebony_horse.ai.armies import CODE_BITS, CODE_MASK, Code
from ebony_horse.ai.meter import Meter, Pausing
from ebony_horse.ai.network import DECIDED, UNIT, WIN
from ebony_horse.ai.states import Ranking, State, after, key_of, rank

# Depth is measured in the units of scores, so that a shortfall in score can be taken from it.
STEP = UNIT
COST_BY_CHOICE = (0, 120, 260, 260, 260, *[1150] * 44)  # by the number of legal moves
COST_BY_RANK = tuple(round(400 * log2(place)) for place in range(1, len(COST_BY_CHOICE)))
COST_BELOW_ALPHA = 6
COST_BELOW_FIRST = 2


def root_cost(index: int, shortfall: int) -> int:
    """The depth that it costs to follow a move at the root, if it looks this much worse than the best."""
    return COST_BY_RANK[index] // 2 + COST_BELOW_ALPHA * max(0, shortfall)


class Search:
    def __init__(self, meter: Meter, slots: int) -> None:
        self.meter = meter
        self._slots = slots
        # A key, its moves with their guesses, and the depth at which its score lay between two bounds.
        self._table: list[tuple[int, Ranking, int, int, int]] = [(0, (), 0, 0, 0)] * slots

    def best_move(self, state: State) -> Code | None:
        key = key_of(state)
        entry = self._table[key % self._slots]
        return entry[1][0] & CODE_MASK if entry[0] == key else None

    def score(self, state: State, depth: int, alpha: int, beta: int) -> Pausing[int]:
        """The mover's score: at most this if it is `alpha` or less, at least this if `beta` or more.

        The game is not over, and the window lies within ±DECIDED.
        """
        meter, key = self.meter, key_of(state)
        slot = key % self._slots
        known, ranking, known_depth, lower, upper = self._table[slot]
        if known == key:
            meter.nodes += 1
            if lower > DECIDED or (known_depth >= depth and (lower >= beta or lower == upper)):
                return lower
            if upper < -DECIDED or (known_depth >= depth and upper <= alpha):
                return upper
        else:
            ranking = rank(state)
            meter.nodes += len(ranking)
        if meter.nodes >= meter.next_pause:
            yield from meter.pause()

        full = depth - COST_BY_CHOICE[len(ranking)]
        first = -(ranking[0] >> CODE_BITS)
        best, floor = -WIN, alpha
        corrected = []
        for index, move in enumerate(ranking):
            guess = -(move >> CODE_BITS)
            cost = COST_BELOW_FIRST * (first - guess)
            if COST_BELOW_ALPHA * (alpha - guess) > cost:
                cost = COST_BELOW_ALPHA * (alpha - guess)
            left = full - COST_BY_RANK[index] - cost
            if left <= 0 or not -DECIDED < guess < DECIDED:
                if guess > best:  # the moves after this one look worse and cost more
                    best = guess
                break
            score = -(yield from self.score(after(state, move & CODE_MASK), left, -beta, -alpha))
            if not (guess < score <= alpha or guess > score >= beta):  # or the bound tells nothing new
                guess = score
            corrected.append(-guess << CODE_BITS | move & CODE_MASK)
            if score > best:
                best = score
                if score > alpha:
                    alpha = score
                    if score >= beta:
                        break

        if corrected:
            corrected += ranking[len(corrected) :]
            corrected.sort()
            ranking = tuple(corrected)
        if not -DECIDED < best < DECIDED:
            best += 1 if best < 0 else -1  # the end is one turn further from here
        self._table[slot] = key, ranking, depth, best if best > floor else -WIN, best if best < beta else WIN
        return best
