"""Named values on the device. Nothing that cannot be read is ever written over or wiped."""

import json
import re
from contextlib import suppress
from itertools import accumulate

from ebony_horse.services.ports import Data, Storage

# The oldest reader that can use a value. Formats that only add fields leave it as it is, so that a tab
# or a copy of the site that runs an older release can share the storage.
VERSION = 1

_PREFIX = "ebony-horse:"
_ASIDE = "aside:"
_DEEPEST = 20


class Store:
    """What storage refuses waits in `unsaved`, where it is read from until it can be written."""

    def __init__(self, storage: Storage | None) -> None:
        self.unsaved: dict[str, str] = {}
        self.changes = 0  # made here or in other tabs, for those who keep what they have read
        self._storage = storage

    def names(self, prefix: str = "") -> list[str]:
        names = set(self.unsaved)
        if self._storage is not None:
            with suppress(OSError):
                names.update(n.removeprefix(_PREFIX) for n in self._storage.names() if n.startswith(_PREFIX))
        return sorted(name for name in names if name.startswith(prefix))

    def stored_text(self, name: str) -> str | None:
        """What other tabs see."""
        if self._storage is not None:
            with suppress(OSError):
                return self._storage.read(_PREFIX + name)
        return None

    def text(self, name: str) -> str | None:
        return self.unsaved.get(name) or self.stored_text(name)

    def read(self, name: str) -> Data | None:
        """None if there is nothing, or nothing that this version understands."""
        return understood(self.text(name))

    def write(self, name: str, data: Data) -> bool:
        """Returns whether storage took it."""
        text = json.dumps({**data, "version": VERSION}, ensure_ascii=False, separators=(",", ":"))
        self.changes += 1
        old = self.stored_text(name)
        safe = old is None or understood(old) is not None or self._copy_aside(name, old)
        if safe and self._put(name, text):
            self.unsaved.pop(name, None)
            return True
        self.unsaved[name] = text
        return False

    def update(self, name: str, /, **fields: object) -> None:
        """Change some fields, keeping what another tab may have written to the others."""
        self.write(name, (self.read(name) or {}) | fields)

    def remove(self, name: str) -> None:
        self.changes += 1
        self.unsaved.pop(name, None)
        if self._storage is not None:
            with suppress(OSError):
                self._storage.remove(_PREFIX + name)

    def set_aside(self, name: str) -> None:
        """For data whose outside is in order but whose inside turned out to be damaged."""
        text = self.stored_text(name)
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
            with suppress(OSError):
                self._storage.write(_PREFIX + name, text)
                return True
        return False


def understood(text: str | None) -> Data | None:
    if not text or _is_too_deep(text):
        return None
    try:
        data = json.loads(text)
    except ValueError:
        return None
    return data if isinstance(data, dict) and data.get("version") == VERSION else None


def _is_too_deep(text: str) -> bool:
    """In a browser the stack runs out before `json` can raise `RecursionError`, and that ends Python."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)
    return any(depth > _DEEPEST for depth in accumulate(1 if mark in "[{" else -1 for mark in brackets))
