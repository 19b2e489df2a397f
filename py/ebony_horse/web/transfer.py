"""Text and pictures on their way into and out of the page."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from ebony_horse.records.limits import MAX_FILE_BYTES

_PNG_SCALE = 2


async def copy(text: str, done: Callable[[bool], None]) -> None:
    """Where the clipboard is out of reach, the text on show is selected instead."""
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        if shown := document.querySelector("dialog textarea[readonly]"):
            shown.focus()
            shown.select()
        done(False)
    else:
        done(True)


def download(name: str, text: str) -> None:
    kind = "image/svg+xml" if name.endswith(".svg") else "application/octet-stream"
    address = window.URL.createObjectURL(window.Blob.new(to_js([text]), to_js({"type": kind})))
    _save(name, address)
    window.setTimeout(window.URL.revokeObjectURL, 60_000, address)


async def download_png(name: str, svg: str) -> None:
    image = window.Image.new()
    image.src = "data:image/svg+xml," + window.encodeURIComponent(svg)
    await image.decode()
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = _PNG_SCALE * image.width, _PNG_SCALE * image.height
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
    _save(name, canvas.toDataURL("image/png"))


async def read_file(file: Any, done: Callable[[bytes | OSError], None]) -> None:
    try:
        # One byte past the limit is enough for the reader to refuse it.
        data = (await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()).to_bytes()
    except JsException as error:
        done(OSError(str(error)))
    else:
        done(data)


def _save(name: str, address: str) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = address, name
    anchor.click()
