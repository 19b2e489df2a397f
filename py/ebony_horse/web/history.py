"""The note that a tab keeps with its place in the browser's history."""

import json
import time
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from ebony_horse.services.ports import Data
from ebony_horse.services.store import understood

# Safari allows 100 writes in 30 s. After this many in that time, the page makes one a second.
_PROMPT_WRITES = 60
_SECONDS_COUNTED = 30


class Visit(NamedTuple):
    state: Data
    keeps_link: bool
    is_new_place: bool


class History:
    def __init__(self) -> None:
        self._waiting: Visit | None = None
        self._writes: deque[float] = deque(maxlen=_PROMPT_WRITES)

    def read(self) -> Data | None:
        self._waiting = None  # it was meant for the place that the tab has just left
        return understood(window.JSON.stringify(window.history.state))

    def write(self, visit: Visit) -> None:
        """A write can keep the page waiting for the browser, so it comes after the drawing."""
        if visit.is_new_place:
            self.flush()  # the last word on the place that is being left
        elif self._waiting:
            visit = visit._replace(is_new_place=self._waiting.is_new_place)
        if not self._waiting:
            is_busy = (
                len(self._writes) == _PROMPT_WRITES and time.monotonic() - self._writes[0] < _SECONDS_COUNTED
            )
            window.setTimeout(create_once_callable(self.flush), 1000 if is_busy else 0)
        self._waiting = visit

    def flush(self) -> None:
        visit, self._waiting = self._waiting, None
        if visit:
            history, location = window.history, window.location
            write = history.pushState if visit.is_new_place else history.replaceState
            address = location.href if visit.keeps_link else location.pathname + location.search
            self._writes.append(time.monotonic())
            with suppress(JsException):
                write(window.JSON.parse(json.dumps(visit.state)), "", address)
