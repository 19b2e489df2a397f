"""Keys: the arrows move between squares on a board, and through the game anywhere else."""

from typing import Any

from pyscript import document

from ebony_horse.web.bridge import closest, listen, plain
from ebony_horse.web.screen import Screen

_ROW = 4
_BETWEEN_SQUARES = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -_ROW, "ArrowDown": _ROW}
_THROUGH_THE_GAME = {"ArrowLeft": "go-back", "ArrowRight": "go-forward", "Home": "go-first", "End": "go-last"}


def watch_keys(screen: Screen) -> None:
    def press(event: Any) -> None:
        key = getattr(event, "key", "")  # a field that the browser fills in sends none
        if event.altKey or event.ctrlKey or event.metaKey or closest(event, "input, textarea, select"):
            return
        cell = closest(event, "[role=gridcell]")
        if cell and key in ("Enter", " "):
            screen.act(cell.dataset.action, cell.dataset.value)
        elif cell and (key in _BETWEEN_SQUARES or key in ("Home", "End")):
            _neighbour(cell, key).focus(plain({"preventScroll": True}))
        elif screen.app.dialog:
            return
        elif key == "Escape":
            screen.act("put-back")
        elif key in _THROUGH_THE_GAME:
            screen.act(_THROUGH_THE_GAME[key])
        elif not (
            screen.app.embedded and key in (*_BETWEEN_SQUARES, " ") and not closest(event, "button, .status")
        ):
            return  # in an embed, what is left over would scroll the host
        event.preventDefault()

    def follow_focus(event: Any) -> None:
        if cell := closest(event, "[role=gridcell]"):  # a grid is one tab stop, wherever the focus is in it
            for stop in cell.closest("[role=grid]").querySelectorAll('[tabindex="0"]'):
                stop.tabIndex = -1
            cell.tabIndex = 0
        if square := closest(event, "[data-square]"):
            screen.act("point", square.dataset.square)

    listen(document, "keydown", press)
    listen(document, "focusin", follow_focus)


def _neighbour(cell: Any, key: str) -> Any:
    cells = list(cell.closest("[role=grid]").querySelectorAll("[role=gridcell]"))
    index = cells.index(cell)
    first = index - index % _ROW
    if key in ("Home", "End"):
        return cells[first if key == "Home" else first + _ROW - 1]
    target = index + _BETWEEN_SQUARES[key]
    within = range(len(cells)) if key in ("ArrowUp", "ArrowDown") else range(first, first + _ROW)
    return cells[target] if target in within else cell
