"""The empty board: night sky, ground, homes and coordinates."""

from functools import cache

from ebony_horse.draw.markup import Element, element
from ebony_horse.draw.pieces import EBONY, IVORY
from ebony_horse.draw.scene import CELL, HEIGHT, MARGIN, WIDTH, centre
from ebony_horse.rules.geometry import COLUMNS, ROWS, SQUARES
from ebony_horse.rules.pieces import Side

_STARS = (
    (104, 42), (212, 66), (297, 36), (418, 52), (503, 33), (597, 64), (706, 40),
    (809, 58), (912, 38), (958, 112), (934, 208), (964, 296), (940, 405), (961, 498),
    (931, 603), (963, 694), (942, 792), (905, 858), (803, 862), (698, 838), (604, 866),
    (497, 846), (394, 864), (301, 836), (205, 863), (92, 848), (38, 788), (64, 702),
    (35, 596), (58, 499), (37, 398), (66, 301), (36, 204), (52, 96),
)  # fmt: skip


@cache
def backdrop(view: Side, coordinates: bool) -> Element:
    return element(
        "g",
        element("rect", x=MARGIN, y=MARGIN, width=WIDTH, height=HEIGHT, rx=26, fill="#14214d"),
        element("rect", x=78, y=78, width=844, height=744, rx=30, fill="#1b2f69"),
        _stars(_STARS[::2], size=4.5, opacity=0.7),
        _stars(_STARS[1::2], size=3, opacity=0.5),
        element("rect", x=96, y=96, width=808, height=708, rx=8, fill="#2d7350"),
        element("path", d="".join(_outline(*centre(square, view)) for square in SQUARES), fill="#479a6d"),
        _home(1, IVORY, view),
        _home(7, EBONY, view),
        _coordinates(view) if coordinates else None,
    )


def _outline(x: int, y: int) -> str:
    return f"M{x - CELL // 2} {y - CELL // 2}h{CELL}v{CELL}h-{CELL}z"


def _stars(places: tuple[tuple[int, int], ...], size: float, opacity: float) -> Element:
    dots = "".join(f"M{x} {y}h.1" for x, y in places)
    return element(
        "path", d=dots, stroke="#dfe8ff", stroke_width=size, stroke_linecap="round", opacity=opacity
    )


def _home(row: int, colour: str, view: Side) -> Element:
    """A band in its owner's colour."""
    top = centre((1, row), view)[1] - CELL // 2
    return element(
        "rect",
        x=CELL,
        y=top,
        width=8 * CELL,
        height=CELL,
        rx=6,
        fill=colour,
        fill_opacity=0.22,
        stroke=colour,
        stroke_opacity=0.85,
        stroke_width=4,
    )


def _coordinates(view: Side) -> Element:
    columns = [(name, centre((column, 1), view)[0], 856) for column, name in enumerate(COLUMNS, 1)]
    rows = [(name, 56, centre((1, row), view)[1] + 11) for row, name in enumerate(ROWS, 1)]
    return element(
        "g",
        [element("text", name, x=x, y=y) for name, x, y in columns + rows],
        fill="#b9c8f0",
        font_family="system-ui, sans-serif",
        font_size=31,
        text_anchor="middle",
    )
