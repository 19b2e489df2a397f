"""A board that can be used: the drawing, under a grid of named squares."""

from collections.abc import Callable
from functools import lru_cache

from ebony_horse.app.modes.base import Mode
from ebony_horse.draw.board import board
from ebony_horse.draw.markup import Element, element
from ebony_horse.draw.scene import Scene
from ebony_horse.rules.geometry import SQUARES, Square
from ebony_horse.rules.pieces import Side
from ebony_horse.text.keyed import Keyed

CONTENTS = {".": "empty", "b": "black_plain", "B": "black_marked", "w": "white_plain", "W": "white_marked"}


def live_board(mode: Mode) -> Element:
    scene = mode.scene()
    return element(
        "div",
        _drawing(scene),
        _grid(scene, "square", mode.can_drag),
        class_="board",
        data_position=mode.position_text(),
        tabindex=-1,
    )


def preview_board(scene: Scene, action: str | None = None) -> Element:
    """With an `action`, its squares can be pressed."""
    grid = _grid(scene, action, lambda _: False) if action else None
    return element("div", _drawing(scene), grid, class_="board preview")


@lru_cache(maxsize=4)
def _drawing(scene: Scene) -> Element:
    return board(scene, aria_hidden="true")


def _grid(scene: Scene, action: str, can_drag: Callable[[Square], bool]) -> Element:
    squares = SQUARES if scene.view is Side.BLACK else SQUARES[::-1]
    landings = {route.flight.landing for route in scene.routes if scene.held and not route.refused}
    marked = {mark.square for mark in scene.marks}

    def note(square: Square) -> str:
        if square in scene.checked:
            return "checked"
        return "landing" if square in landings else "pointed_out" if square in marked else ""

    cells = [
        _cell(square, scene.cells[square], note(square), square is scene.held, can_drag(square), action)
        for square in squares
    ]
    rows = [element("div", cells[first : first + 4], role="row") for first in range(0, len(cells), 4)]
    return element(
        "div",
        rows,
        role="grid",
        aria_label=Keyed("board.label"),
        class_=f"squares seen-by-{scene.view.name.lower()}",
    )


@lru_cache(maxsize=256)
def _cell(square: Square, letter: str, note: str, held: bool, draggable: bool, action: str) -> Element:
    label = Keyed("board.square", square=square, content=Keyed(f"board.{CONTENTS[letter]}"))
    return element(
        "div",
        role="gridcell",
        tabindex=0 if square is Square.D4 else -1,  # the grid's tab stop starts in its middle
        aria_label=Keyed(f"board.{note}", label=label) if note else label,
        aria_selected="true" if held else None,
        class_="draggable" if draggable else "landing" if note == "landing" else None,
        data_square=str(square) if action == "square" else None,
        data_action=action,
        data_value=str(square),
    )
