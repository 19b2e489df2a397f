"""Text and pictures on their way into and out of the page."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from ebony_horse.draw.markup import Action
from ebony_horse.records.limits import MAX_FILE_BYTES
from ebony_horse.web.bridge import start_task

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


async def copy_png(svg: str, done: Callable[[bool], None]) -> None:
    # Safari lets only the click itself write, so the clipboard is promised the picture before it exists.
    picture = create_proxy(asyncio.ensure_future(_png(svg)))
    try:
        item = window.ClipboardItem.new(to_js({"image/png": window.Promise.resolve(picture)}))
        await window.navigator.clipboard.write(to_js([item]))
    except (JsException, AttributeError):
        done(False)
    else:
        done(True)


def download(name: str, text: str) -> None:
    kind = "image/svg+xml" if name.endswith(".svg") else "application/octet-stream"
    _save(name, window.Blob.new(to_js([text]), to_js({"type": kind})))


async def download_png(name: str, svg: str) -> None:
    _save(name, await _png(svg))


class Gif:
    """static/js/gif.js, which is fetched when the first frames come."""

    def __init__(self, width: int, height: int, swatch: str, hear: Callable[[Action], None]) -> None:
        self._format = width, height, swatch
        self._hear = hear
        self._encoder: Any = None

    def add(self, frames: Sequence[tuple[object, ...]], done: Callable[[bool], None]) -> None:
        async def encode() -> None:
            added = False
            with suppress(JsException):
                if not self._encoder:
                    self._encoder = await (await window.ebonyHorse.importModule("gif")).newGif(*self._format)
                await self._encoder.add(json.dumps(frames))
                added = True
            self._hear(partial(done, added))

        start_task(encode())

    def save(self, name: str) -> None:
        _save(name, self._encoder.finish())


async def read_file(file: Any, done: Callable[[bytes | OSError], None]) -> None:
    try:
        # One byte past the limit is enough for the reader to refuse it.
        data = (await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()).to_bytes()
    except JsException as error:
        done(OSError(str(error)))
    else:
        done(data)


async def _png(svg: str) -> Any:
    image = window.Image.new()
    image.src = "data:image/svg+xml," + window.encodeURIComponent(svg)
    await image.decode()
    canvas = window.OffscreenCanvas.new(_PNG_SCALE * image.width, _PNG_SCALE * image.height)
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
    return await canvas.convertToBlob()


def _save(name: str, blob: Any) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = window.URL.createObjectURL(blob), name
    anchor.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, anchor.href)
