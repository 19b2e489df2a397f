"""Text and pictures on their way into and out of the page."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from ebony_horse.records.limits import MAX_FILE_BYTES
from ebony_horse.web.bridge import succeeds

Tell = Callable[[Awaitable[bool], Callable[[bool], None]], None]  # waits, and has the app hear the result

_PNG_SCALE = 2


async def copy(text: str) -> bool:
    """Where the clipboard is out of reach, the text on show is selected instead."""
    with suppress(JsException, AttributeError):
        await window.navigator.clipboard.writeText(text)
        return True
    if shown := document.querySelector("dialog textarea[readonly]"):
        shown.focus()
        shown.select()
    return False


async def copy_png(svg: str) -> None:
    # Safari lets only the click itself write, so the clipboard is promised the picture before it exists.
    picture = create_proxy(asyncio.ensure_future(png(svg)))
    item = window.ClipboardItem.new(to_js({"image/png": window.Promise.resolve(picture)}))
    await window.navigator.clipboard.write(to_js([item]))


def download(name: str, text: str) -> None:
    kind = "image/svg+xml" if name.endswith(".svg") else "application/octet-stream"
    save(name, window.Blob.new(to_js([text]), to_js({"type": kind})))


class Gif:
    """static/js/gif.js, which is fetched when the first frames come."""

    def __init__(self, width: int, height: int, swatch: str, tell: Tell) -> None:
        self._format = width, height, swatch
        self._tell = tell
        self._encoder: Any = None

    def add(self, frames: Sequence[tuple[object, ...]], done: Callable[[bool], None]) -> None:
        self._tell(succeeds(self._encode(frames)), done)

    async def _encode(self, frames: Sequence[tuple[object, ...]]) -> None:
        if not self._encoder:
            self._encoder = await (await window.ebonyHorse.importModule("gif")).newGif(*self._format)
        await self._encoder.add(json.dumps(frames))

    def save(self, name: str) -> None:
        save(name, self._encoder.finish())


async def read_file(file: Any) -> bytes | OSError:
    try:
        # One byte past the limit is enough for the reader to refuse it.
        return bytes((await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()).to_bytes())
    except JsException as error:
        return OSError(str(error))


async def png(svg: str) -> Any:
    image = window.Image.new()
    image.src = "data:image/svg+xml," + window.encodeURIComponent(svg)
    await image.decode()
    canvas = window.OffscreenCanvas.new(_PNG_SCALE * image.width, _PNG_SCALE * image.height)
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
    return await canvas.convertToBlob()


def save(name: str, blob: Any) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = window.URL.createObjectURL(blob), name
    anchor.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, anchor.href)
