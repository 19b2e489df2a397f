"""Versioned data on the device. Nothing that cannot be read is ever written over or wiped."""

import json
from collections.abc import Callable
from contextlib import suppress

from ebony_horse.app.ports import Data, Storage

VERSION = 1
_PREFIX = "ebony-horse:"
_ASIDE = "aside:"


class Store:
    """What storage refuses stays in memory until the tab closes, and `on_refusal` is told."""

    def __init__(self, storage: Storage | None, on_refusal: Callable[[], None] = lambda: None) -> None:
        self._storage = storage
        self._on_refusal = on_refusal
        self._unsaved: dict[str, str] = {}

    def names(self, prefix: str = "") -> list[str]:
        names = set(self._unsaved)
        if self._storage is not None:
            with suppress(OSError):
                names.update(n.removeprefix(_PREFIX) for n in self._storage.names() if n.startswith(_PREFIX))
        return sorted(name for name in names if name.startswith(prefix))

    def text(self, name: str) -> str | None:
        if self._storage is not None and name not in self._unsaved:
            with suppress(OSError):
                return self._storage.read(_PREFIX + name)
        return self._unsaved.get(name)

    def read(self, name: str) -> Data | None:
        """None if there is nothing, or nothing that this version understands."""
        return understood(self.text(name))

    def write(self, name: str, data: Data) -> None:
        old = self.text(name)
        safe = old is None or understood(old) is not None or self._copy_aside(name, old)
        text = json.dumps({"version": VERSION, **data}, ensure_ascii=False, separators=(",", ":"))
        if safe:
            self._put(name, text)
        else:
            self._unsaved[name] = text

    def update(self, name: str, **fields: object) -> None:
        """Change some fields, keeping what another tab may have written to the others."""
        self.write(name, (self.read(name) or {}) | fields)

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        if self._storage is not None:
            with suppress(OSError):
                self._storage.remove(_PREFIX + name)

    def set_aside(self, name: str) -> None:
        """For data whose outside is in order but whose inside turned out to be damaged."""
        text = self.text(name)
        if text is not None and self._copy_aside(name, text):
            self.remove(name)

    def unreadable(self) -> dict[str, str]:
        """Everything damaged or written by a newer version, exactly as it was found."""
        texts = {name: self.text(name) or "" for name in self.names()}
        return {name: text for name, text in texts.items() if name.startswith(_ASIDE) or not understood(text)}

    def _copy_aside(self, name: str, text: str) -> bool:
        copies = self.names(f"{_ASIDE}{name}:")
        return text in map(self.text, copies) or self._put(f"{_ASIDE}{name}:{len(copies)}", text)

    def _put(self, name: str, text: str) -> bool:
        if self._storage is not None:
            try:
                self._storage.write(_PREFIX + name, text)
            except OSError:
                self._on_refusal()
            else:
                self._unsaved.pop(name, None)
                return True
        self._unsaved[name] = text
        return False


def understood(text: str | None) -> Data | None:
    try:
        data = json.loads(text or "")
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) and data.get("version") == VERSION else None


class Progress:
    """The lessons or the puzzles that have been finished."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name
        self.done = self._read()

    def add(self, item: str) -> None:
        self.done |= {item, *self._read()}
        self._store.update(self._name, done=sorted(self.done))

    def _read(self) -> set[str]:
        match self._store.read(self._name):
            case {"done": list(done)} if all(isinstance(item, str) for item in done):
                return set(done)
            case dict():
                self._store.set_aside(self._name)
        return set()
