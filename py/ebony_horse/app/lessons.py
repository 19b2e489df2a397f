"""The lessons: a position for each idea, and a test of whether a move shows it.

Their words are in text/lessons.py, under the names given here.
"""

from collections.abc import Callable
from typing import NamedTuple

from ebony_horse.coach.counting import rows_flown
from ebony_horse.rules.geometry import Flight
from ebony_horse.rules.moves import Move
from ebony_horse.rules.position import Position, flight_of

Test = Callable[[Position, Move], bool]


class Task(NamedTuple):
    name: str
    accepts: Test
    example: str  # pointed out from the start, and drawn in full after a wrong try
    reply: str | None = None  # White's answer


class Lesson(NamedTuple):
    name: str
    start: str
    tasks: tuple[Task, ...]
    opening: str | None = None  # White's move that sets the scene


def _flight_that(test: Callable[[Flight], bool]) -> Test:
    def accepts(position: Position, move: Move) -> bool:
        flight = flight_of(position, move)
        return flight is not None and test(flight)

    return accepts


def _single(name: str, start: str, accepts: Test, example: str, opening: str | None = None) -> Lesson:
    return Lesson(name, start, (Task(name, accepts, example),), opening)


def _any_move(position: Position, move: Move) -> bool:
    return True


def _checks(position: Position, move: Move) -> bool:
    return bool(position.play(move).checked)


def _wins(position: Position, move: Move) -> bool:
    return position.play(move).winner is not None


_PLAIN = "wwww/wwww/wwww/..../bbbb/bbbb/bbbb b move -"
_QUICK = "wwww/WWWW/wwww/..../bbbb/BBBB/bbbb"

LESSONS = (
    _single("step", _PLAIN, _flight_that(lambda flight: len(flight.path) == 2), "c5-d4"),
    _single("fly", _PLAIN, _flight_that(lambda flight: len(flight.path) > 2), "e7-b4"),
    _single("reflect", _PLAIN, _flight_that(lambda flight: bool(flight.reflections)), "h6-h4"),
    _single("backward", _PLAIN, _flight_that(lambda flight: flight.row_step > 0), "b6-h4"),
    _single("several", _PLAIN, _flight_that(lambda flight: len(flight.reflections) > 1), "g5-d4"),
    _single("check", f"{_QUICK} b move -", _checks, "d6-b4"),
    _single("answer", f"{_QUICK} w move -", _any_move, "c5-b4", opening="f2-d4"),
    _single("lapse", "wwww/WWWb/www./b.BW/bbB./BB.w/bbbb w move -", _any_move, "c5-d4", opening="f2-g3"),
    Lesson(
        "flip",
        str(Position.start()),
        (
            Task("flip", lambda _, move: move.is_flip, "*d6", reply="*d2"),
            Task("pass", lambda _, move: move.is_pass, "pass", reply="pass"),
        ),
    ),
    _single("win", ".bbb/wwbb/wwbw/wwbb/bbww/..bb/.www b move -", _wins, "e3-a1"),
    Lesson(
        "slow",
        "wbbb/bbbb/bbb./..b./wwww/wwww/bwww b move -",
        (
            Task("slow", lambda _, move: rows_flown(move) == 1, "f4-g3", reply="a1-d4"),
            Task("finish", _wins, "b2-a1"),
        ),
    ),
)
