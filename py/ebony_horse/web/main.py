"""Where Python takes the page over from the loader."""

from typing import Any

import js
from pyodide.ffi import create_proxy
from pyscript import document

from ebony_horse.app.app import App
from ebony_horse.web.bridge import listen
from ebony_horse.web.browser import Browser
from ebony_horse.web.controls import watch_controls, watch_dropped_files
from ebony_horse.web.keyboard import watch_keys
from ebony_horse.web.pointer import Pointer
from ebony_horse.web.screen import Screen

# The board comes first; the worker and the offline copy can wait this long.
_SECONDS_TO_SETTLE = 0.3


def start() -> None:
    html = document.documentElement
    screen = Screen()
    browser = Browser(screen)
    app = App(browser, "ja" if html.lang == "ja" else "en", embedded=html.classList.contains("embed"))

    def visit() -> None:
        app.visit(js.location.hash, None if app.embedded else browser.remembered())

    visit()
    if wish := document.querySelector("[data-wish]"):  # a button that was pressed while Python loaded
        app.dispatch(wish.dataset.action, wish.dataset.value)
    screen.show(app)

    watch_controls(screen)
    watch_keys(screen)
    Pointer(screen)
    _watch_visibility(screen)
    listen(js.window, "popstate", lambda _: screen.run(visit))
    if not app.embedded:
        watch_dropped_files(screen)
        browser.later(_SECONDS_TO_SETTLE, lambda: _load_the_rest(screen))


def _load_the_rest(screen: Screen) -> None:
    screen.app.computer.wake()
    js.ebonyHorse.keepOffline(create_proxy(lambda apply: screen.run(lambda: screen.app.offer_update(apply))))


def _watch_visibility(screen: Screen) -> None:
    """Nobody is looking when the tab is hidden, or when an embed is scrolled out of sight."""
    in_view = True

    def report(_: object = None) -> None:
        screen.run(lambda: screen.app.set_visible(in_view and not document.hidden))

    def intersect(entries: Any, _: object) -> None:
        nonlocal in_view
        in_view = entries[-1].isIntersecting
        report()

    listen(document, "visibilitychange", report)
    js.IntersectionObserver.new(create_proxy(intersect)).observe(document.body)
