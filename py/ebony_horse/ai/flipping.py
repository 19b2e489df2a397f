"""Alpha-beta over the flipping phase. The network judges the moving phase that would follow."""

from typing import NamedTuple

from ebony_horse.ai.armies import Army
from ebony_horse.ai.bitboards import squares_of
from ebony_horse.ai.meter import Meter, Pausing
from ebony_horse.ai.network import WIN
from ebony_horse.ai.states import evaluate, state_of
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.position import Phase, Position

_MOST_ENTRIES = 50_000
_CAMPS = state_of(Position.start())[1:3]  # where Black and White stand until the first flight


class Faces(NamedTuple):
    """A position in the flipping phase, for the side to move."""

    army: Army
    own_plain: int
    foe_plain: int
    passes: int  # in a row; two end the phase
    own_view: int
    foe_view: int

    @classmethod
    def of(cls, position: Position) -> "Faces":
        army, own, foe, marked, _, own_view, foe_view = state_of(position)
        return cls(army, own & ~marked, foe & ~marked, position.phase is Phase.PASSED, own_view, foe_view)

    def moves(self) -> list[Move]:
        return [PASS, *map(Move, squares_of(self.own_plain))]

    def after(self, move: Move) -> "Faces":
        army, own_plain, foe_plain, passes, own_view, foe_view = self
        other, square = army.opponent, move.origin
        if square is None:
            return Faces(other, foe_plain, own_plain, passes + 1, foe_view, own_view)
        own_view += army.weights(square, own=True, marked=True) - army.weights(square, own=True, marked=False)
        foe_view += other.weights(square, own=False, marked=True)
        foe_view -= other.weights(square, own=False, marked=False)
        return Faces(other, foe_plain, own_plain ^ 1 << square, 0, foe_view, own_view)

    def evaluate(self) -> int:
        """Until the phase has ended, either side may yet be the one to move first."""
        army, own_plain, foe_plain, passes, own_view, foe_view = self
        own, foe = _CAMPS[army.number], _CAMPS[army.opponent.number]
        marked = own ^ own_plain | foe ^ foe_plain
        moving_first = evaluate((army, own, foe, marked, 0, own_view, foe_view))
        if passes == 2:
            return moving_first
        return (moving_first - evaluate((army.opponent, foe, own, marked, 0, foe_view, own_view))) // 2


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
