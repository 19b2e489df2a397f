"""Who can take part in a match."""

from abc import ABC, abstractmethod
from random import Random

from ebony_horse.coach.counting import rows_flown
from ebony_horse.engine.limits import Limit
from ebony_horse.engine.thinking import Thinker
from ebony_horse.rules.moves import Move
from ebony_horse.rules.position import Position


class Player(ABC):
    def __init__(self, name: str) -> None:
        self.name = name

    @abstractmethod
    def choose(self, position: Position) -> Move:
        """A legal move. The game is not over."""

    def new_game(self) -> None:  # noqa: B027
        """Forget the last game."""

    def close(self) -> None:  # noqa: B027
        """There will be no more games."""


class Computer(Player):
    """Our own engine, in this process."""

    def __init__(self, name: str, limit: Limit, rng: Random) -> None:
        super().__init__(name)
        self._limit = limit
        self._thinker = Thinker(rng)

    def choose(self, position: Position) -> Move:
        return self._thinker.think(position, self._limit).finish().move

    def new_game(self) -> None:
        self._thinker.forget()


class RandomMover(Player):
    def __init__(self, rng: Random) -> None:
        super().__init__("random")
        self._rng = rng

    def choose(self, position: Position) -> Move:
        return self._rng.choice(position.legal_moves())


class ShortestFlier(Player):
    """The first thing that a beginner learns: keep rows in hand."""

    def __init__(self, rng: Random) -> None:
        super().__init__("shortest")
        self._rng = rng

    def choose(self, position: Position) -> Move:
        return min(position.legal_moves(), key=lambda move: (rows_flown(move), self._rng.random()))
