"""Small helpers for crossing between Python and JavaScript."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js


def plain(value: object) -> Any:
    """Lists and dicts as JavaScript arrays and objects."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], None], capture: bool = False) -> None:
    """For the life of the page, since the proxy is never released."""
    target.addEventListener(event, create_proxy(handler), capture)


def closest(event: Any, selector: str) -> Any:
    """The event's target or its nearest ancestor that matches, or None."""
    return (event.target.closest(selector) or None) if hasattr(event.target, "closest") else None
