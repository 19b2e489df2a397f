"""Whole games between players, from seeded openings."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from ebony_horse.coach.counting import rows_flown
from ebony_horse.engine.session import Session
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import PIECES_A_SIDE, Side
from ebony_horse.rules.position import Phase, Position, arrange

Player: TypeAlias = Callable[[Position], Move]


def opening(rng: Random) -> Position:
    """The end of a flipping phase, with three to nine marked pieces a side."""
    armies = []
    for letter in "wb":
        marked = rng.randint(3, 9)
        faces = letter.upper() * marked + letter * (PIECES_A_SIDE - marked)
        armies.append("".join(rng.sample(faces, PIECES_A_SIDE)))
    return arrange("....".join(armies), rng.choice(list(Side)), Phase.MOVE, [])


def engine(limit: str, rng: Random) -> Player:
    """The computer, told `go <limit>` at each turn."""
    session = Session(rng)
    return lambda position: session.best_lines(f"position {position}\ngo {limit}")[0].moves[0]


def player(name: str, rng: Random) -> Player:
    """`random`, `shortest` (always the shortest flight), `never` (never flips), or an engine's limit."""
    match name:
        case "random":
            return lambda position: rng.choice(position.legal_moves())
        case "shortest":
            return lambda position: min(position.legal_moves(), key=lambda m: (rows_flown(m), rng.random()))
        case "never":
            return lambda position: PASS
    return engine(name, rng)


def positions(position: Position, players: dict[Side, Player]) -> Iterator[Position]:
    """Every position of a game, the first and the last included."""
    yield position
    while not position.winner:
        position = position.play(players[position.turn](position))
        yield position
