"""Text and pictures on their way into and out of the page."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript import document

from ebony_horse.app.dialogs.import_games import ImportGames
from ebony_horse.records.limits import MAX_FILE_BYTES
from ebony_horse.web.bridge import plain
from ebony_horse.web.screen import Screen

_PNG_SCALE = 2
_running: set["asyncio.Task[None]"] = set()  # the loop alone would not keep them alive


def copy(text: str, done: Callable[[bool], None]) -> None:
    """Where the clipboard is out of reach, the text on show is selected instead."""

    async def attempt() -> None:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            if shown := document.querySelector("dialog textarea[readonly]"):
                shown.focus()
                shown.select()
            done(False)
        else:
            done(True)

    _start(attempt())


def download(name: str, text: str) -> None:
    kind = "image/svg+xml" if name.endswith(".svg") else "application/octet-stream"
    address = js.URL.createObjectURL(js.Blob.new(plain([text]), plain({"type": kind})))
    _save(name, address)
    js.setTimeout(js.URL.revokeObjectURL, 60_000, address)


def download_png(name: str, svg: str) -> None:
    async def paint() -> None:
        image = js.Image.new()
        image.src = "data:image/svg+xml," + js.encodeURIComponent(svg)
        await image.decode()
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = _PNG_SCALE * image.width, _PNG_SCALE * image.height
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
        _save(name, canvas.toDataURL("image/png"))

    _start(paint())


def import_file(screen: Screen, file: Any) -> None:
    dialog: ImportGames = screen.app.open_dialog("import_games")
    screen.draw()

    async def read() -> None:
        try:
            # One byte past the limit is enough for the reader to refuse it.
            data = (await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()).to_bytes()
            await js.ebonyHorse.load("decoding")
        except JsException:
            screen.run(dialog.refuse_unreadable)
        else:
            screen.run(lambda: dialog.read_bytes(data))

    _start(read())


def _save(name: str, address: str) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = address, name
    anchor.click()


def _start(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
