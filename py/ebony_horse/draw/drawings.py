"""An author's drawing, laid over a scene."""

from ebony_horse.draw.lettering import shortened
from ebony_horse.draw.marks import PILL_HEIGHT, PILL_SIZE, pill_reach
from ebony_horse.draw.scene import CELL, HEIGHT, MARGIN, WIDTH, Ink, Mark, Route, Scene, Tag, centre
from ebony_horse.rules.drawings import Arrow, Drawing
from ebony_horse.rules.flights import flights_from, forward_flights
from ebony_horse.rules.geometry import Flight, Square
from ebony_horse.rules.pieces import EMPTY, Side
from ebony_horse.rules.position import contacts, with_letter

_WIDEST_LABEL = 4.5 * CELL


def with_drawing(scene: Scene, drawing: Drawing) -> Scene:
    """An arrow that is no flight on this board is left out, and is back when the board allows it."""
    if not any(drawing):
        return scene
    routes, tags = [], []
    for arrow in drawing.arrows:
        if flight := flight_along(scene.cells, arrow):
            ink = ink_of(arrow.colour)
            routes.append(Route(flight, ink, solid=True, checks=checks_after(scene.cells, flight)))
            if arrow.label:
                tags.append(_tag(*_label_place(flight), arrow.label, ink))
    for label in drawing.labels:
        tags.append(_tag(*centre(label.point, Side.BLACK), label.text, None))
    marks = [Mark(ring.square, ink_of(ring.colour), solid=True) for ring in drawing.rings]
    return scene._replace(
        routes=(*routes, *scene.routes), marks=(*marks, *scene.marks), tags=(*tags, *scene.tags)
    )


def ink_of(colour: str) -> Ink:
    return Ink[colour.upper()]


def flight_along(cells: str, arrow: Arrow) -> Flight | None:
    if cells[arrow.origin] == EMPTY:
        return None
    return flights_from(cells, arrow.origin).get(arrow.target)


def cells_after(cells: str, flight: Flight) -> str:
    return with_letter(with_letter(cells, flight.origin, EMPTY), flight.landing, cells[flight.origin])


def checks_after(cells: str, flight: Flight) -> tuple[Square, ...]:
    """The pieces that would have to answer the flight. Works on a figure that lacks pieces too."""
    if flight.landing not in forward_flights(cells, flight.origin):
        return ()
    after = cells_after(cells, flight)
    if set(after[:4]) <= {"b", "B"} or set(after[-4:]) <= {"w", "W"}:
        return ()  # the game is over
    return tuple(square for square in contacts(after, flight.landing) if forward_flights(after, square))


def _label_place(flight: Flight) -> tuple[int, int]:
    """Where two squares meet half way along, which hides no face. A step has room only at its landing."""
    points = [centre(point, Side.BLACK) for point in flight.path]
    if len(points) == 2:
        return points[-1]
    middle = len(points) // 2
    (x, y), (next_x, next_y) = points[middle - 1 : middle + 1]
    return (x + next_x) // 2, (y + next_y) // 2


def _tag(x: int, y: int, text: str, ink: Ink | None) -> Tag:
    """Moved in from the edge far enough to be seen whole."""
    text = shortened(text, PILL_SIZE, _WIDEST_LABEL)
    rim = PILL_HEIGHT // 2 + 6
    half_width = pill_reach(text) + rim
    x = min(max(x, MARGIN + half_width), MARGIN + WIDTH - half_width)
    y = min(max(y, MARGIN + rim), MARGIN + HEIGHT - rim)
    return Tag(x, y, text, ink)
