"""The games kept on this device, one entry for each."""

import time
from typing import NamedTuple

from ebony_horse.app.players import level_of, people
from ebony_horse.app.ports import Data, Platform
from ebony_horse.app.sitting import Sitting
from ebony_horse.app.store import Store
from ebony_horse.rules.pieces import Side

_GAME = "game:"


class Entry(NamedTuple):
    id: str
    updated: float
    mode: str
    record: str
    tags: dict[str, str]
    turns: int
    winner: Side | None


class Shelf:
    def __init__(self, store: Store, platform: Platform) -> None:
        self._store = store
        self._platform = platform
        # Copies of the site on one host share their games, but each resumes its own.
        self._bookmark = f"current:{platform.site}"

    def save(self, sitting: Sitting, mode: str) -> bool:
        """Returns whether it became a new entry because another tab had changed the old one."""
        updated = (self.read(sitting.id) or {}).get("updated")
        forked = self.exists(sitting.id) and not (
            isinstance(updated, float | int) and updated <= sitting.updated
        )
        if forked or not sitting.id:
            sitting.id = self._platform.new_id()
        sitting.updated = max(self._platform.now(), sitting.updated + 0.001)  # even if the clock is put back
        self._store.write(_GAME + sitting.id, sitting.to_data(mode))
        return forked

    def read(self, game_id: str) -> Data | None:
        return self._store.read(_GAME + game_id)

    def exists(self, game_id: str) -> bool:
        return self._store.text(_GAME + game_id) is not None

    def put_back(self, data: Data) -> None:
        self._store.write(_GAME + data["id"], data)

    def remove(self, game_id: str) -> None:
        self._store.remove(_GAME + game_id)

    def set_aside(self, game_id: str) -> None:
        self._store.set_aside(_GAME + game_id)

    @property
    def current(self) -> str:
        """The game that a visit without a link resumes."""
        return str((self._store.read(self._bookmark) or {}).get("id", ""))

    def make_current(self, game_id: str) -> None:
        self._store.write(self._bookmark, {"id": game_id})

    def entries(self) -> list[Entry]:
        """The latest first."""
        entries = []
        for name in self._store.names(_GAME):
            match self._store.read(name):
                case {
                    "updated": float(updated) | int(updated),
                    "mode": str(mode),
                    "record": str(record),
                    "summary": {
                        "tags": dict(tags),
                        "turns": int(turns),
                        "winner": "b" | "w" | None as winner,
                    },
                } if all(isinstance(value, str) for value in tags.values()):
                    side = Side(winner) if winner else None
                    entries.append(Entry(name.removeprefix(_GAME), updated, mode, record, tags, turns, side))
                case dict():
                    self._store.set_aside(name)
        return sorted(entries, key=lambda entry: -entry.updated)


def score_by_level(entries: list[Entry]) -> dict[int, tuple[int, int]]:
    """The player's wins and losses against each level that a finished game was played with."""
    score: dict[int, tuple[int, int]] = {}
    for entry in entries:
        for person in people(entry.tags):
            if entry.winner and (level := level_of(entry.tags, person.opponent)):
                wins, losses = score.get(level, (0, 0))
                score[level] = (wins + 1, losses) if entry.winner is person else (wins, losses + 1)
    return dict(sorted(score.items()))


def date_tag(seconds: float) -> str:
    return time.strftime("%Y.%m.%d", time.localtime(seconds))
