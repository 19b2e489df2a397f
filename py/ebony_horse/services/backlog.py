"""Games that storage has refused. The tab has room of its own, where they outlast a reload."""

from collections.abc import Iterator

from ebony_horse.services.entries import Entry
from ebony_horse.services.store import Store

_UNSAVED = "unsaved:"


class Backlog:
    """A game's base is the stamp of the stored version that it goes on from."""

    def __init__(self, tab_store: Store) -> None:
        self._store = tab_store
        self._bases: dict[str, float] = {}

    def base_of(self, entry: Entry) -> float:
        return self._bases.get(entry.id, entry.updated)

    def add(self, entry: Entry, base: float) -> None:
        self._bases[entry.id] = base
        self._store.write(_UNSAVED + entry.id, entry.to_data() | {"base": base})

    def drop(self, game_id: str) -> None:
        if self._bases.pop(game_id, None) is not None:
            self._store.remove(_UNSAVED + game_id)

    def from_before_reload(self) -> Iterator[tuple[Entry, float]]:
        for name in self._store.names(_UNSAVED):
            data = self._store.read(name) or {}
            if (entry := Entry.from_data(data)) and isinstance(data.get("base"), int | float):
                self._bases[entry.id] = data["base"]
                yield entry, data["base"]
