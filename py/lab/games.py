"""Games as a stream of positions, for the tools that sample them."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from ebony_horse.arena.entry import read_limit
from ebony_horse.arena.openings import random_opening as opening
from ebony_horse.arena.players import Computer
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position

__all__ = ["Player", "engine", "opening", "positions"]

Player: TypeAlias = Callable[[Position], Move]


def engine(limit: str, rng: Random) -> Player:
    """The computer, told `go <limit>` at each turn."""
    return Computer(limit, read_limit(limit), rng).choose


def positions(position: Position, players: dict[Side, Player]) -> Iterator[Position]:
    """Every position of a game, the first and the last included."""
    yield position
    while not position.winner:
        position = position.play(players[position.turn](position))
        yield position
