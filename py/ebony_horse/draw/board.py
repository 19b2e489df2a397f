"""The one routine that draws a board: live, before Python loads, and in pictures."""

from functools import cache

from ebony_horse.draw.backdrop import backdrop
from ebony_horse.draw.markup import Child, Element, Value, element, to_markup
from ebony_horse.draw.pieces import piece, star
from ebony_horse.draw.routes import OUTLINE, route, trail
from ebony_horse.draw.scene import HEIGHT, MARGIN, WIDTH, Ink, Mark, Scene, placed
from ebony_horse.rules.geometry import SQUARES, Square
from ebony_horse.rules.pieces import EMPTY, Side, goal
from ebony_horse.text import Language, Text

_CHECK_BURST = star(14, 57, 44)
_WINNING_STAR = star(5, 19, 8.5)


def board(scene: Scene, pieces: Child = None, **attributes: Value) -> Element:
    """`pieces` stands in for the scene's own."""
    view = scene.view
    # The pieces that move across the others are drawn last, over a hole.
    moved = None if scene.moved is scene.held else scene.moved
    resting = [EMPTY if square in (moved, scene.held) else scene.cells[square] for square in SQUARES]
    touched = (scene.moved, scene.trail.origin if scene.trail else None)
    return element(
        "svg",
        backdrop(view, scene.coordinates),
        element("g", [_highlight(square, view) for square in touched if square]),
        element("g", [_burst(square, view) for square in scene.checked], class_="on-arrival"),
        pieces or element("g", [_slot(square, resting[square], view) for square in SQUARES]),
        trail(scene.trail, view) if scene.trail else None,
        _lifted(scene, moved, "moved") if moved else None,
        element("g", [route(shown, view) for shown in scene.routes]),
        element("g", [_mark(mark, view) for mark in scene.marks]),
        _lifted(scene, scene.held, "held") if scene.held else None,
        element(
            "g",
            [_check_badge(square, view) for square in scene.checked],
            [_laurel(square, view) for square in goal(scene.winner)] if scene.winner else None,
            class_="on-arrival",
        ),
        viewBox=f"{MARGIN} {MARGIN} {WIDTH} {HEIGHT}",
        **attributes,
    )


def picture(scene: Scene, title: Text | str, language: Language) -> str:
    """A stand-alone SVG file."""
    drawing = board(scene, xmlns="http://www.w3.org/2000/svg", width=WIDTH / 2, height=HEIGHT / 2, role="img")
    drawing.children.insert(0, element("title", title))
    return to_markup(drawing, language) + "\n"


@cache
def _slot(square: Square, letter: str, view: Side) -> Element:
    return element("g", piece(letter), transform=placed(square, view), key=letter)


def _lifted(scene: Scene, square: Square, role: str) -> Element:
    ring = element("circle", r=45, fill="none", stroke=Ink.GOLD.colour, stroke_width=7)
    body = element("g", piece(scene.cells[square]), ring if role == "held" else None, class_=role)
    return element("g", body, transform=placed(square, scene.view), key=(square, scene.view))


def _highlight(square: Square, view: Side) -> Element:
    return element(
        "rect",
        x=-50,
        y=-50,
        width=100,
        height=100,
        fill="#f4e36b",
        opacity=0.55,
        transform=placed(square, view),
    )


def _burst(square: Square, view: Side) -> Element:
    return element(
        "path", d=_CHECK_BURST, fill="#f0402c", stroke="#fff", stroke_width=2, transform=placed(square, view)
    )


def _check_badge(square: Square, view: Side) -> Element:
    return element(
        "g",
        element("circle", r=16, fill="#c9220f", stroke="#fff", stroke_width=3),
        element("path", d="M0-8V1M0 8v.1", stroke="#fff", stroke_width=5, stroke_linecap="round"),
        class_="check",
        transform=f"{placed(square, view)} translate(31 -31)",
    )


def _laurel(square: Square, view: Side) -> Element:
    gold = Ink.GOLD.colour
    return element(
        "g",
        element("circle", r=56, fill="none", stroke=gold, stroke_width=16, stroke_opacity=0.35),
        element("circle", r=46, fill="none", stroke=gold, stroke_width=8),
        element(
            "path",
            d=_WINNING_STAR,
            fill=gold,
            stroke=OUTLINE,
            stroke_width=2.5,
            transform="translate(32 -32)",
        ),
        class_="laurel",
        transform=placed(square, view),
    )


def _mark(mark: Mark, view: Side) -> Element:
    frame = "M-36-48h72q12 0 12 12v72q0 12-12 12h-72q-12 0-12-12v-72q0-12 12-12"
    return element(
        "g",
        element("path", d=frame, stroke=OUTLINE, stroke_width=12, stroke_opacity=0.7),
        element("path", d=frame, stroke=mark.ink.colour, stroke_width=7, stroke_dasharray=mark.ink.dashes),
        class_="mark",
        fill="none",
        stroke_linecap="round",
        transform=placed(mark.square, view),
    )
