"""Alpha-beta over the flipping phase. The network judges the moving phase that would follow."""

from typing import NamedTuple

from ebony_horse.ai.armies import ARMIES, Army, OnDemand
from ebony_horse.ai.bitboards import bits_of, squares_of
from ebony_horse.ai.meter import Meter, Pausing
from ebony_horse.ai.network import EMPTY_VIEWS, VIEW_MASK, WIN
from ebony_horse.ai.states import evaluate, fewer_marks
from ebony_horse.rules.geometry import SQUARES
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import PIECES_A_SIDE
from ebony_horse.rules.position import Phase, Position, cells_of

_MOST_ENTRIES = 50_000
_CAMPS = bits_of(SQUARES[-PIECES_A_SIDE:]), bits_of(SQUARES[:PIECES_A_SIDE])  # Black's and White's


def _camp_views(army: Army) -> tuple[dict[int, int], dict[int, int]]:
    """By a camp's marked pieces: the army's free view of its own camp, and what the other camp adds."""
    own, foe = _CAMPS[army.number], _CAMPS[army.opponent.number]
    empty = EMPTY_VIEWS & VIEW_MASK
    return (
        OnDemand(lambda marked: army.views(own, 0, marked) & VIEW_MASK),
        OnDemand(lambda marked: (army.views(0, foe, marked) & VIEW_MASK) - empty),
    )


_CAMP_VIEWS = {army: _camp_views(army) for army in ARMIES.values()}


def _moving_first(army: Army, marked: int) -> int:
    own, foe = _CAMPS[army.number], _CAMPS[army.opponent.number]
    own_camp, foe_camp = _CAMP_VIEWS[army]
    return evaluate((army, own, foe, marked, 0, own_camp[marked & own] + foe_camp[marked & foe], 0))


class Faces(NamedTuple):
    """A position in the flipping phase, for the side to move."""

    army: Army
    own_plain: int
    foe_plain: int
    passes: int  # in a row; two end the phase
    marked: int

    @classmethod
    def of(cls, position: Position) -> "Faces":
        army = ARMIES[position.turn]
        marked = bits_of(square for square, letter in enumerate(cells_of(position)) if letter.isupper())
        own, foe = _CAMPS[army.number], _CAMPS[army.opponent.number]
        return cls(army, own & ~marked, foe & ~marked, position.phase is Phase.PASSED, marked)

    def moves(self) -> list[Move]:
        return [PASS, *map(Move, squares_of(self.own_plain))]

    def after(self, move: Move) -> "Faces":
        army, own_plain, foe_plain, passes, marked = self
        if move.origin is None:
            return Faces(army.opponent, foe_plain, own_plain, passes + 1, marked)
        return Faces(army.opponent, foe_plain, own_plain ^ 1 << move.origin, 0, marked | 1 << move.origin)

    def evaluate(self) -> int:
        """Until the phase has ended, either side may yet be the one to move first."""
        marked = fewer_marks(self.marked, sum(_CAMPS))
        ours = _moving_first(self.army, marked)
        return ours if self.passes == 2 else (ours - _moving_first(self.army.opponent, marked)) // 2


class FlipSearch:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        # The index of the best move, and the depth at which the score lay between two bounds.
        self._table: dict[tuple[int, int, int], tuple[int, int, int, int]] = {}

    def best_move(self, faces: Faces) -> Move | None:
        entry = self._table.get(_key(faces))
        return faces.moves()[entry[0]] if entry else None

    def score(self, faces: Faces, turns: int, alpha: int, beta: int) -> Pausing[int]:
        """As `Search.score`, looking `turns` ahead."""
        meter = self._meter
        meter.nodes += 3  # judging it with each side to move takes as long as three other nodes
        if meter.nodes >= meter.next_pause:
            yield from meter.pause()
        if not turns or faces.passes == 2:
            return faces.evaluate()
        key = _key(faces)
        best_index, known_turns, lower, upper = self._table.get(key, (0, 0, -WIN, WIN))
        if known_turns >= turns and (lower >= beta or upper <= alpha or lower == upper):
            return lower if lower >= beta else upper

        moves = faces.moves()
        best, floor = -WIN, alpha
        for index in (best_index, *range(best_index), *range(best_index + 1, len(moves))):
            score = -(yield from self.score(faces.after(moves[index]), turns - 1, -beta, -alpha))
            if score > best:
                best, best_index, alpha = score, index, max(alpha, score)
                if score >= beta:
                    break
        if len(self._table) >= _MOST_ENTRIES:
            self._table.clear()
        self._table[key] = best_index, turns, best if best > floor else -WIN, best if best < beta else WIN
        return best


def _key(faces: Faces) -> tuple[int, int, int]:
    return faces.own_plain | faces.foe_plain, faces.army.number, faces.passes
