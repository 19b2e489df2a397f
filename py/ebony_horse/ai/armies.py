"""Each side's move tables. Who can fly where depends only on the four holes."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

from ebony_horse.ai.bitboards import FLIGHTS, NEIGHBOURS, bits_of, mirrored, origins, squares_of
from ebony_horse.ai.inputs import (
    ANSWER_VICTIMS,
    ANSWERS,
    CHECK_VICTIMS,
    CHECKING_ANSWERS,
    CHECKS,
    FREE,
    IN_CHECK,
)
from ebony_horse.ai.network import EMPTY_VIEWS, ROWS, piece_row, piece_weights
from ebony_horse.rules.geometry import SQUARES, Square
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import Side, advance, goal

# A move in eleven bits: the piece's face, its origin and its target.
Code: TypeAlias = int
CODE_BITS = 11
CODE_MASK = (1 << CODE_BITS) - 1
PASS_CODE = 0

# What flights to one hole add to a view: by the pieces that can fly there, then by those they would check.
Additions: TypeAlias = dict[int, dict[int, int]]
# A hole that can be reached: the squares that reach it, those of them that are one row away, the hole, its
# neighbours, and the additions for answers to a check and for one-row checks by plain and by marked pieces.
Landing: TypeAlias = tuple[int, int, int, int, Additions, Additions, Additions]
# A flight's code, and its change to the opponent's view: if it leaves them free, and if it checks them.
Arrival: TypeAlias = tuple[Code, int, int]

_Value = TypeVar("_Value")

# What a piece adds to the views: by square, by whether it is the viewer's own, and by whether it is marked.
_PIECES = [
    [[piece_weights(square, own=own, marked=marked) for marked in (False, True)] for own in (False, True)]
    for square in SQUARES
]


def encode(origin: int, target: int, marked: bool) -> Code:
    return marked << 10 | origin << 5 | target


def decode(code: Code) -> Move:
    return Move(SQUARES[code >> 5 & 31], SQUARES[code & 31]) if code else PASS


class OnDemand(dict[int, _Value]):
    """A table that fills itself. Once an entry is there, reading it costs no call."""

    def __init__(self, make: Callable[[int], _Value]) -> None:
        self._make = make

    def __missing__(self, key: int) -> _Value:
        value = self[key] = self._make(key)
        return value


class Army:
    """What the search needs to know about one side."""

    opponent: "Army"

    def __init__(self, side: Side) -> None:
        self.side = side
        self.number = int(side is Side.WHITE)
        self.goal = bits_of(goal(side))
        self._seen = [mirrored(square) if self.number else square for square in SQUARES]
        self._behind = [
            bits_of(origin for origin in SQUARES if advance(side, origin, target) > 0) for target in SQUARES
        ]
        # By the set of holes. Many sets share a landing, which saves memory and so time.
        self.landings = OnDemand(self._landings)
        self._landings_at = [self._landings_by_sources(int(target)) for target in SQUARES]
        # By code: the two squares, the same if the piece is marked, the target's neighbours, and the
        # changes to this side's views and to the opponent's.
        self.effects = {PASS_CODE: (0, 0, 0, 0, 0)}
        # By target, then by the origin's bit.
        self.plain_arrivals: list[dict[int, Arrival]] = [{} for _ in SQUARES]
        self.marked_arrivals: list[dict[int, Arrival]] = [{} for _ in SQUARES]
        for origin, target in FLIGHTS:
            self._add_flight(self._seen[origin], self._seen[target], marked=False)
            self._add_flight(self._seen[origin], self._seen[target], marked=True)

    def views(self, own: int, foe: int, marked: int) -> int:
        return EMPTY_VIEWS + sum(
            _PIECES[self._seen[square]][own >> square & 1][marked >> square & 1]
            for square in squares_of(own | foe)
        )

    def _add_flight(self, origin: Square, target: Square, *, marked: bool) -> None:
        start, end = self._seen[origin], self._seen[target]

        def change(first_row: int, face: bool) -> int:
            left, entered = (piece_row(mirrored(square), own=False, marked=face) for square in (start, end))
            return ROWS[first_row + entered] - ROWS[first_row + left]

        own_change = _PIECES[end][True][marked] - _PIECES[start][True][marked]
        foe_change = _PIECES[mirrored(end)][False][marked] - _PIECES[mirrored(start)][False][marked]
        code, both = encode(origin, target, marked), 1 << origin | 1 << target
        self.effects[code] = both, both if marked else 0, NEIGHBOURS[target], own_change, foe_change
        # The network is shown checked pieces as plain, and so every checker as marked.
        arrival = code, change(FREE, marked), change(IN_CHECK, True)
        (self.marked_arrivals if marked else self.plain_arrivals)[target][1 << origin] = arrival

    def _landings(self, holes: int) -> tuple[Landing, ...]:
        targets = squares_of(holes)
        found = [(origins(target, targets) & self._behind[target], target) for target in targets]
        return tuple([self._landings_at[target][sources] for sources, target in found if sources])

    def _landings_by_sources(self, target: int) -> OnDemand[Landing]:
        hole = self._seen[target]
        next_row = bits_of(square for square in SQUARES if self._seen[square].row == hole.row + 1)
        answers: Additions = OnDemand(partial(self._answers, hole))
        plain: Additions = OnDemand(partial(self._checks, hole, False))
        marked: Additions = OnDemand(partial(self._checks, hole, True))
        around = NEIGHBOURS[target]
        return OnDemand(lambda sources: (sources, sources & next_row, target, around, answers, plain, marked))

    def _as_seen(self, squares: int) -> int:
        return bits_of(self._seen[square] for square in squares_of(squares))

    def _answers(self, hole: Square, able: int) -> dict[int, int]:
        flights = [(origin, hole) for origin in squares_of(self._as_seen(able))]
        quiet = sum(ROWS[ANSWERS[flight]] for flight in flights)
        checking = quiet + ROWS[CHECKING_ANSWERS[flights[0]]]
        additions = OnDemand(lambda victims: checking + ROWS[ANSWER_VICTIMS[hole, self._as_seen(victims)]])
        additions[0] = quiet
        return additions

    def _checks(self, hole: Square, marked: bool, able: int) -> dict[int, int]:
        flight = ROWS[CHECKS[marked][squares_of(self._as_seen(able))[0], hole]]
        return OnDemand(lambda victims: flight + ROWS[CHECK_VICTIMS[marked][hole, self._as_seen(victims)]])


ARMIES = {side: Army(side) for side in Side}
for _army in ARMIES.values():
    _army.opponent = ARMIES[_army.side.opponent]
