"""What outlasts a review: each side's accuracy in a saved game, and the player's mistakes to practise."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ebony_horse.coach.lines import Line
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position
from ebony_horse.services.accuracy import Accuracy
from ebony_horse.services.games import SavedGames
from ebony_horse.services.store import Store

_MISTAKES = "mistakes"
_MOST_MISTAKES = 50


class Mistake(NamedTuple):
    position: Position
    played: Move
    better: Line

    def __str__(self) -> str:
        return "|".join(map(str, self))


def read_mistakes(stored: object) -> list[Mistake]:
    """Whatever is damaged is left out."""
    mistakes = []
    for text in stored if isinstance(stored, list) else []:
        with suppress(ValueError, LookupError):
            position, played, better = str(text).split("|")
            mistake = Mistake(Position.parse(position), Move.parse(played), Line.parse(better))
            if {mistake.played, mistake.better.moves[0]} <= set(mistake.position.legal_moves()):
                mistakes.append(mistake)
    return mistakes


class Reviews:
    def __init__(self, store: Store, games: SavedGames) -> None:
        self._store = store
        self._games = games

    def keep_accuracy(self, game_id: str, turns: int, figures: dict[Side, int | None]) -> None:
        self._games.keep_accuracy(game_id, Accuracy(figures[Side.BLACK], figures[Side.WHITE], turns))

    def mistakes(self) -> list[Mistake]:
        """The latest game's first."""
        return read_mistakes(self._texts())

    def count_mistakes(self) -> int:
        return len(self._texts())

    def add_mistakes(self, mistakes: list[Mistake]) -> None:
        positions = {mistake.position for mistake in mistakes}
        self._write([*mistakes, *(old for old in self.mistakes() if old.position not in positions)])

    def drop_mistake(self, mistake: Mistake) -> None:
        self._write(old for old in self.mistakes() if old.position != mistake.position)

    def _texts(self) -> list[object]:
        texts = (self._store.read(_MISTAKES) or {}).get("open")
        return texts if isinstance(texts, list) else []

    def _write(self, mistakes: Iterable[Mistake]) -> None:
        self._store.update(_MISTAKES, open=list(map(str, mistakes))[:_MOST_MISTAKES])
