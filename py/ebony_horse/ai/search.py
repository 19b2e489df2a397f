"""Alpha-beta over the moving phase, steered by the network.

All the moves of a position are judged at once. The worse one looks, the more depth it costs to follow;
a move that there is no depth left for keeps the network's score. No move is ever left out, so a score
beyond DECIDED is a proof.
"""

from ebony_horse.ai.armies import CODE_BITS, CODE_MASK, Code
from ebony_horse.ai.meter import Meter, Pausing
from ebony_horse.ai.network import DECIDED, WIN
from ebony_horse.ai.states import Ranking, State, after, key_of, promoted, rank

# Depth is measured in the units of scores, so that a shortfall in score can be taken from it.
PLY = 850
_COST_BY_CHOICE = (0, 200, 500, 500, 500, *[PLY] * 44)  # by the number of legal moves
_COST_BY_RANK = (0, 250, 400, 510, 590, 660, 720, 760, *range(800, 1600, 20))


class Search:
    def __init__(self, meter: Meter, slots: int) -> None:
        self.meter = meter
        # A key, its moves with the best first, and the depth at which its score lay between two bounds.
        self._table: list[tuple[int, Ranking, int, int, int]] = [(0, (), 0, 0, 0)] * slots

    def best_move(self, state: State) -> Code | None:
        key = key_of(state)
        entry = self._table[key % len(self._table)]
        return entry[1][0] & CODE_MASK if entry[0] == key else None

    def score(self, state: State, depth: int, alpha: int, beta: int) -> Pausing[int]:
        """The mover's score: at most this if it is `alpha` or less, at least this if `beta` or more.

        The game is not over, and the window lies within ±DECIDED.
        """
        meter, key = self.meter, key_of(state)
        slot = key % len(self._table)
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

        full = depth - _COST_BY_CHOICE[len(ranking)]
        first = -(ranking[0] >> CODE_BITS)
        best, best_index, floor = -WIN, 0, alpha
        for index, move in enumerate(ranking):
            score = -(move >> CODE_BITS)
            left = full - _COST_BY_RANK[index]
            if score > beta:
                left -= score - beta
            elif score < alpha or score < first:
                left -= (alpha if alpha > first else first) - score
            if left > 0 and score < DECIDED:
                child = after(state, move & CODE_MASK)
                score = -(yield from self.score(child, left, -beta, -alpha))
            if score > best:
                best = score
                if score > alpha:
                    alpha, best_index = score, index
                    if score >= beta:
                        break

        if not -DECIDED < best < DECIDED:
            best += 1 if best < 0 else -1  # the end is one turn further from here
        lower, upper = best if best > floor else -WIN, best if best < beta else WIN
        self._table[slot] = key, promoted(ranking, best_index), depth, lower, upper
        return best
