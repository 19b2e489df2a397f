"""The app's ports, as a browser provides them."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from ebony_horse.app.ports import Data
from ebony_horse.web.bridge import listen, plain
from ebony_horse.web.screen import Screen

# Browsers ignore or refuse a page that rewrites its history more than about ten times a second.
_SECONDS_BETWEEN_NOTES = 0.2


class LocalStorage:
    def names(self) -> list[str]:
        with _as_os_error():
            return list(js.Object.keys(js.localStorage))

    def read(self, name: str) -> str | None:
        with _as_os_error():
            text = js.localStorage.getItem(name)
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        with _as_os_error():
            js.localStorage.setItem(name, text)

    def remove(self, name: str) -> None:
        with _as_os_error():
            js.localStorage.removeItem(name)


class EngineWorker:
    def __init__(
        self, screen: Screen, on_line: Callable[[int, str], None], on_failure: Callable[[], None]
    ) -> None:
        def hear(event: Any) -> None:
            data = getattr(event, "data", None)
            if data and hasattr(data, "line"):
                screen.run(lambda: on_line(data.id, data.line))
            else:
                screen.run(on_failure)

        self._hear = create_proxy(hear)
        self._worker: Any = None
        try:
            self._worker = js.ebonyHorse.startWorker()
        except JsException:
            js.setTimeout(self._hear, 0, None)
        else:
            self._worker.onmessage = self._worker.onerror = self._hear

    def send(self, request_id: int, commands: str) -> None:
        if self._worker:
            self._worker.postMessage(plain({"id": request_id, "commands": commands}))

    def end(self) -> None:
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._hear.destroy()


class Browser:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.site: str = js.URL.new(".", js.location.href).href
        self.storage = LocalStorage()
        self._note: tuple[Data, bool] | None = None
        self._subject: object = None
        self._resting = False
        listen(js.window, "beforeunload", lambda _: self._write_note())

    def now(self) -> float:
        return time.time()

    def new_id(self) -> str:
        return str(js.crypto.getRandomValues(js.Uint8Array.new(8)).to_bytes().hex())

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        js.setTimeout(create_once_callable(lambda: self._screen.run(callback)), 1000 * seconds)

    def start_worker(
        self, on_line: Callable[[int, str], None], on_failure: Callable[[], None]
    ) -> EngineWorker:
        return EngineWorker(self._screen, on_line, on_failure)

    def remember(self, state: Data, keep_link: bool) -> None:
        self._note = state, keep_link
        subject = state.get("id"), state.get("mode"), keep_link
        if not self._resting or subject != self._subject:  # a late note would lead a reload to another game
            self._subject = subject
            self._write_note()

    def remembered(self) -> Data | None:
        """What `remember` left at the tab's present place in its history."""
        self._note = None  # it was meant for the place that the tab has just left
        with suppress(ValueError, TypeError):
            state = json.loads(js.JSON.stringify(js.history.state))
            return state if isinstance(state, dict) else None
        return None

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        from ebony_horse.web import transfer

        transfer.copy(text, lambda copied: self._screen.run(lambda: done(copied)))

    def download(self, name: str, text: str) -> None:
        from ebony_horse.web import transfer

        transfer.download(name, text)

    def download_png(self, name: str, svg: str) -> None:
        from ebony_horse.web import transfer

        transfer.download_png(name, svg)

    def reload(self) -> None:
        js.location.reload()

    def _write_note(self) -> None:
        self._resting = self._note is not None
        if self._note:
            (state, keep_link), self._note = self._note, None
            address = js.location.href if keep_link else js.location.pathname + js.location.search
            with suppress(JsException):
                js.history.replaceState(js.JSON.parse(json.dumps(state)), "", address)
            js.setTimeout(create_once_callable(self._write_note), 1000 * _SECONDS_BETWEEN_NOTES)


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # some browsers have no `localStorage` at all
        raise OSError(str(error)) from None
