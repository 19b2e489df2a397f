"""A picture that an author composes by pressing squares."""

from ebony_horse.draw.scene import Ink, Mark, Route, Scene
from ebony_horse.rules.flights import flights_from
from ebony_horse.rules.geometry import Square
from ebony_horse.rules.pieces import EMPTY


class Figure:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene._replace(held=None, routes=(), marks=())
        self.tool = "flight"  # or "mark"
        self.ink = Ink.GOLD
        self._origin: Square | None = None

    def draft(self) -> Scene:
        """The picture, with the landings of a flight that is half chosen."""
        if not self._origin:
            return self.scene
        landings = (Mark(landing, self.ink) for landing in flights_from(self.scene.cells, self._origin))
        return self.scene._replace(held=self._origin, marks=(*self.scene.marks, *landings))

    def choose_tool(self, tool: str) -> None:
        self.tool, self._origin = tool, None

    def choose_ink(self, ink: Ink) -> None:
        self.ink = ink

    def show_coordinates(self, shown: bool) -> None:
        self.scene = self.scene._replace(coordinates=shown)

    def press(self, square: Square) -> None:
        """Drawing the same thing twice rubs it out, and in another colour recolours it."""
        scene, origin, self._origin = self.scene, self._origin, None
        if self.tool == "mark":
            mark = Mark(square, self.ink)
            marks = [other for other in scene.marks if other.square is not square]
            self.scene = scene._replace(marks=(*marks, *[mark] * (mark not in scene.marks)))
        elif origin and (flight := flights_from(scene.cells, origin).get(square)):
            route = Route(flight, self.ink)
            routes = [other for other in scene.routes if other.flight != flight]
            self.scene = scene._replace(routes=(*routes, *[route] * (route not in scene.routes)))
        elif square is not origin and scene.cells[square] != EMPTY:
            self._origin = square

    def clear(self) -> None:
        self.scene = self.scene._replace(routes=(), marks=(), moved=None, trail=None)
        self._origin = None
