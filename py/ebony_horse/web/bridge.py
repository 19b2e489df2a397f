"""Small helpers for crossing between Python and JavaScript."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from pyscript.ffi import create_proxy

_running: set["asyncio.Task[None]"] = set()  # the loop alone would not keep them alive


def listen(target: Any, event: str, handler: Callable[[Any], None], capture: bool = False) -> None:
    """For the life of the page. PyScript's `when` does the same, but imports all of `pyscript.web` first."""
    target.addEventListener(event, create_proxy(handler), capture)


def closest(event: Any, selector: str) -> Any:
    """The event's target or its nearest ancestor that matches, or None."""
    return (event.target.closest(selector) or None) if hasattr(event.target, "closest") else None


def start_task(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
