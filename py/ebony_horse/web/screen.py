"""Draws the app, and runs everything that may change it."""

import sys
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy
from pyscript import document

from ebony_horse.app.app import App
from ebony_horse.app.modes.base import Mode, Motion
from ebony_horse.rules.game import Node
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.page import page
from ebony_horse.web import motion
from ebony_horse.web.bridge import plain
from ebony_horse.web.patch import Mounted

_STAY_PUT = {"preventScroll": True}  # an embed must never scroll its host


class Screen:
    app: App

    def __init__(self) -> None:
        self._root: Mounted | None = None
        self._shown_motion: Motion | None = None
        self._shown_mode: Mode | None = None
        self._shown_node: Node | None = None
        self._frame_wanted = False
        self._on_frame = create_proxy(lambda _: self.draw() if self._frame_wanted else None)
        self._dialog_opener: Any = None
        self.dropped = False  # the move being made was dragged to its square

    def show(self, app: App) -> None:
        """Take the place of the first paint."""
        self.app = app
        focused = document.activeElement.dataset
        action, value = getattr(focused, "action", ""), getattr(focused, "value", "")
        self._root = Mounted(page(app), app.language)
        document.getElementById("app").replaceWith(self._root.node)
        self.draw()
        if app.embedded and document.hasFocus():
            self._focus(document.querySelector(".board"))
        elif action and not app.dialog:
            self._focus(document.querySelector(f'.welcome [data-action="{action}"][data-value="{value}"]'))

    def act(self, action: str, value: str = "") -> None:
        """What a person did is drawn at once."""
        self._guarded(lambda: self.app.dispatch(action, value))
        self._guarded(self.draw)

    def run(self, change: Callable[[], object]) -> None:
        """What timers and the engine do is drawn once a frame."""
        self._guarded(change)
        if not self._frame_wanted:
            self._frame_wanted = True
            js.requestAnimationFrame(self._on_frame)

    def draw(self) -> None:
        if not self._root:
            return
        app, html = self.app, document.documentElement
        self._frame_wanted = False
        focused = document.activeElement
        self._root.update(page(app), app.language)
        if html.lang != app.language or html.dataset.theme != app.settings["theme"]:
            html.lang, html.dataset.theme = app.language, app.settings["theme"]
            document.title = Keyed("page.title").render(app.language)
        self._keep_focus(focused)
        self._show_motion()
        self._follow_game()

    def _follow_game(self) -> None:
        mode = self.app.mode
        if mode is not self._shown_mode and not self.app.embedded:
            js.scrollTo(0, 0)  # on a phone, the button that led here may be far below the board
        if mode.node is not self._shown_node:
            _reveal_current_move()
        self._shown_mode, self._shown_node = mode, mode.node

    def _keep_focus(self, before: Any) -> None:
        dialog = document.querySelector("dialog")
        if dialog and not dialog.open:
            self._dialog_opener = self._dialog_opener or before
            dialog.showModal()
        elif not before.isConnected:
            opener = None if dialog else self._dialog_opener
            self._focus(
                dialog or (opener if opener and opener.isConnected and opener != document.body else None)
            )
        elif before.matches(".move:not([aria-current])"):
            self._focus(document.querySelector(".move[aria-current]") or before)
        if not dialog:
            self._dialog_opener = None

    def _focus(self, target: Any) -> None:
        """With no better place, the keyboard goes on from the main control or the board."""
        target = target or document.querySelector(".controls .primary") or document.querySelector(".board")
        target.focus(plain(_STAY_PUT))

    def _show_motion(self) -> None:
        mode = self.app.mode
        latest, dropped, self.dropped = mode.motion, self.dropped, False
        if latest is self._shown_motion:
            return
        self._shown_motion = latest
        board = document.querySelector("[data-position]")
        motion.stop(board)
        if latest:
            # The hand has made a straight flight already, but a bounce is worth seeing.
            if not (dropped and latest.flight and not latest.flight.reflections):
                motion.animate(board, latest.flight, mode.sitting.view)
            if self.app.settings["sound"] == "on":
                from ebony_horse.web import sound

                sound.play(latest)

    def _guarded(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Exception:
            import traceback

            js.console.error("".join(traceback.format_exception(sys.exception())))
            self.app.report_fault()


def _reveal_current_move() -> None:
    """By scrolling the list alone: `scrollIntoView` would move the page too."""
    if moves := document.querySelector(".moves"):
        current = moves.querySelector("[aria-current]")
        moves.scrollTop = current.offsetTop - moves.clientHeight / 2 if current else 0
