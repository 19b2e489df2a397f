"""Asking the computer player. Each call stands alone, so threads and processes need share nothing."""

from dataclasses import dataclass
from math import inf
from numbers import Integral
from random import Random
from typing import TYPE_CHECKING

from ebony_horse.engine.limits import LEVEL_NUMBERS, Limit
from ebony_horse.library import words
from ebony_horse.rules.errors import EbonyHorseError, IllegalMoveError
from ebony_horse.rules.moves import Move
from ebony_horse.rules.position import Position
from ebony_horse.rules.words import GAME_OVER

if TYPE_CHECKING:
    from ebony_horse.engine.thinking import Thought

_ANALYSIS_NODES = 200_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    """A move and the best play after it, judged for the side that makes that first move."""

    moves: tuple[Move, ...]
    chance: float
    """Of winning, from 0 to 1."""
    proved: int | None
    """23 is a win within 23 turns, both sides counted, and -8 a loss within 8. None if there is no proof."""


def best_move(
    position: Position,
    *,
    level: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
) -> Move:
    """The computer's move: at a `level` from 1 to 8, or at full strength for some `nodes` or `seconds`.

    The first limit that is reached ends the search; with none, it plays at level 8. Its choice varies a
    little, unless there is a `seed` and no `seconds`. Raises `IllegalMoveError` if the game is over.
    """
    limit = _checked(Limit(level=level, nodes=nodes, seconds=seconds))
    if _is_over(position):
        raise IllegalMoveError(GAME_OVER)
    return _think(position, limit._replace(level=LEVEL_NUMBERS[-1]) if limit.infinite else limit, seed).move


def analyse(
    position: Position, *, nodes: int | None = None, seconds: float | None = None, lines: int = 1
) -> list[Line]:
    """The best `lines`, best first, each with a different first move. A finished game has none.

    With no limit it searches 200,000 nodes. Without `seconds`, the same call gives the same result.
    """
    limit = _checked(Limit(nodes=nodes, seconds=seconds, lines=lines))
    if _is_over(position):
        return []
    found = _think(position, limit._replace(nodes=_ANALYSIS_NODES) if limit.infinite else limit).lines()
    return [Line(moves=line.moves, chance=line.chance, proved=line.proved) for line in found]


def _think(position: Position, limit: Limit, seed: int | None = None) -> "Thought":
    from ebony_horse.engine.thinking import Thinker  # this loads the network's weights

    return Thinker(Random(seed)).think(position, limit).finish()


def _is_over(position: Position) -> bool:
    if not isinstance(position, Position):
        raise TypeError(f"expected a Position, not {type(position).__name__}")
    return position.winner is not None


def _checked(limit: Limit) -> Limit:
    if limit.level is not None and limit.level not in LEVEL_NUMBERS:
        raise EbonyHorseError(words.BAD_LEVEL, f"level={limit.level!r}")
    if limit.seconds is not None and not 0 <= limit.seconds < inf:
        raise EbonyHorseError(words.BAD_SECONDS, f"seconds={limit.seconds!r}")
    _check_count("nodes", limit.nodes, least=0)
    _check_count("lines", limit.lines, least=1)
    return limit


def _check_count(name: str, count: object, least: int) -> None:
    if count is not None and not (isinstance(count, Integral) and int(count) >= least):
        raise EbonyHorseError(words.bad_count(least), f"{name}={count!r}")
