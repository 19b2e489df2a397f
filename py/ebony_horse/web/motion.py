"""Describes a move's animation once, and leaves the frames to the browser."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from ebony_horse.draw.scene import centre
from ebony_horse.rules.geometry import Flight
from ebony_horse.rules.pieces import Side

_LONGEST_MS = 700
_REDUCED = window.matchMedia("(prefers-reduced-motion: reduce)")
_FLIP = to_js({"transform": ["scale(0, 1.15)", "scale(1)"]})
_FLASH = to_js({"opacity": [1, 0], "transform": ["scale(1)", "scale(3.2) rotate(45deg)"]})
_APPEAR = to_js({"opacity": [0, 1]})


def duration_ms(flight: Flight) -> float:
    return min(_LONGEST_MS, 130 + 60 * (len(flight.path) - 1))


def reflection_times_ms(flight: Flight) -> list[float]:
    step = duration_ms(flight) / (len(flight.path) - 1)
    return [index * step for index, point in enumerate(flight.path) if point in flight.reflections]


def animate(flight: Flight | None, view: Side) -> list[Any]:
    """The live board's last move. Returns the animations that it has started."""
    board = document.querySelector("[data-position]")
    piece = board.querySelector(".moved") if board else None
    if not piece or _REDUCED.matches:
        return []
    if flight is None:
        return [piece.animate(_FLIP, to_js({"duration": 220, "easing": "ease-out"}))]
    duration = duration_ms(flight)
    started = [piece.animate(to_js({"transform": _waypoints(flight, view)}), duration)]
    for glint, delay in zip(board.querySelectorAll(".glint"), reflection_times_ms(flight), strict=False):
        started.append(glint.animate(_FLASH, to_js({"delay": delay, "duration": 420, "easing": "ease-out"})))
    on_landing = to_js({"delay": duration - 80, "duration": 160, "fill": "backwards"})
    for late in board.querySelectorAll(".on-arrival:not(:empty), .trail"):
        started.append(late.animate(_APPEAR, on_landing))
    return started


def _waypoints(flight: Flight, view: Side) -> list[str]:
    """Relative to the landing square, where the piece is drawn already. It is larger while in the air."""
    home_x, home_y = centre(flight.landing, view)
    waypoints = []
    for index, point in enumerate(flight.path):
        x, y = centre(point, view)
        size = 1 if index in (0, len(flight.path) - 1) else 0.75 if point in flight.reflections else 1.18
        waypoints.append(f"translate({x - home_x}px, {y - home_y}px) scale({size})")
    return waypoints
