"""Flights drawn on the board: the route that a piece can take, and the trail that one left."""

from functools import lru_cache

from ebony_horse.draw.markup import Element, element
from ebony_horse.draw.pieces import star
from ebony_horse.draw.scene import Route, centre, placed
from ebony_horse.rules.geometry import Flight
from ebony_horse.rules.pieces import Side

OUTLINE = "#0c1530"
SPARK = star(4, 24, 7)
# Distances along each axis from a square's centre to where a route starts and ends.
_CLEAR_OF_PIECE = 31
_CLEAR_OF_LANDING = 36


@lru_cache(maxsize=64)
def route(shown: Route, view: Side) -> Element:
    flight, ink = shown.flight, shown.ink
    line = _line(flight, view, _CLEAR_OF_PIECE, _CLEAR_OF_LANDING)
    ending = "M-15-15L15 15M15-15L-15 15" if shown.refused else "M-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0"
    landing = placed(flight.landing, view)
    return element(
        "g",
        element("path", d=line, stroke=OUTLINE, stroke_width=15, stroke_opacity=0.7),
        element("path", d=line, stroke=ink.colour, stroke_width=8, stroke_dasharray=ink.dashes),
        element("path", class_="wave", d=line, stroke="#fff", stroke_width=0, stroke_dasharray="14 127.4"),
        element("path", d=ending, transform=landing, stroke=OUTLINE, stroke_width=14, stroke_opacity=0.7),
        element("path", d=ending, transform=landing, stroke=ink.colour, stroke_width=8),
        element(
            "g",
            element(
                "path", d="M0-27L15-56H-15Z", transform=f"{landing} rotate({_arrival_angle(flight, view)})"
            ),
            [element("path", d=SPARK, transform=placed(point, view)) for point in flight.reflections],
            fill=ink.colour,
            stroke=OUTLINE,
            stroke_width=2.5,
        ),
        class_="route",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


@lru_cache(maxsize=4)
def trail(flight: Flight, view: Side) -> Element:
    """Its glints are invisible until the page animates them."""
    return element(
        "g",
        element(
            "path",
            class_="trail",
            d=_line(flight, view, 0, _CLEAR_OF_PIECE),
            fill="none",
            stroke="#ffe9a3",
            stroke_opacity=0.75,
            stroke_width=7,
            stroke_dasharray="0.1 17",
            stroke_linecap="round",
        ),
        [
            element(
                "g",
                element("path", class_="glint", d=SPARK, fill="#fff", opacity=0),
                transform=placed(point, view),
            )
            for point in flight.reflections
        ],
    )


def _line(flight: Flight, view: Side, start_gap: int, end_gap: int) -> str:
    points = [centre(point, view) for point in flight.path]
    corners = [
        _toward(points[0], points[1], start_gap),
        *(centre(point, view) for point in flight.reflections),
        _toward(points[-1], points[-2], end_gap),
    ]
    return "M" + "L".join(f"{x} {y}" for x, y in corners)


def _toward(start: tuple[int, int], neighbour: tuple[int, int], gap: int) -> tuple[int, int]:
    (x, y), (next_x, next_y) = start, neighbour
    return x + (gap if next_x > x else -gap), y + (gap if next_y > y else -gap)


def _arrival_angle(flight: Flight, view: Side) -> int:
    """Clockwise from straight up, the side from which the flight comes in."""
    (from_x, from_y), (x, y) = centre(flight.path[-2], view), centre(flight.landing, view)
    return (45 if from_y < y else 135) * (1 if from_x > x else -1)
