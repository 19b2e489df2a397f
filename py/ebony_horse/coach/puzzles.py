"""The shipped puzzles: positions in which exact search shows that just one move wins."""

from enum import Enum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ebony_horse.coach.counting import rows_flown
from ebony_horse.rules.flights import flights_from
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import goal
from ebony_horse.rules.position import Position, cells_of
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

PUZZLES_FILE = Path(__file__).with_name("puzzles.tsv")
SOLVE_COMMAND = "go solve 2000000"  # far more than a shipped puzzle needs
LONGEST_BY_GRADE = {1: 1, 2: 3, 3: 7, 4: 11, 5: 17}  # in turns


class Theme(Enum):
    REFLECTION = "reflection"
    DOUBLE_CHECK = "double_check"
    COUNTER_CHECK = "counter_check"
    WAITING_MOVE = "waiting_move"

    @property
    def title(self) -> Text:
        return Keyed(f"coach.{self.value}")


class Puzzle(NamedTuple):
    position: Position
    move: Move
    turns: int  # of the shortest win against the longest defence, both sides counted
    themes: tuple[Theme, ...]

    @classmethod
    def parse(cls, row: str) -> "Puzzle":
        position, move, turns, *themes = row.split("\t")
        return cls(Position.parse(position), Move.parse(move), int(turns), tuple(map(Theme, themes)))

    @property
    def grade(self) -> int:
        """From 1, a win in one move, to 5."""
        return 1 + sum(self.turns > longest for longest in LONGEST_BY_GRADE.values())

    def __str__(self) -> str:
        return "\t".join(map(str, [self.position, self.move, self.turns, *(t.value for t in self.themes)]))


@cache
def shipped() -> tuple[Puzzle, ...]:
    """From easy to hard."""
    return tuple(map(Puzzle.parse, PUZZLES_FILE.read_text(encoding="utf-8").splitlines()))


def grade_title(grade: int) -> Text:
    return Keyed(f"coach.grade_{grade}")


def themes_of(position: Position, move: Move) -> tuple[Theme, ...]:
    """What there is to learn from a legal move."""
    if move.origin is None or move.target is None:
        return ()
    checks = len(position.play(move).checked)
    quiet = not (checks or position.checked or move.target in goal(position.turn))
    shown = {
        Theme.REFLECTION: bool(flights_from(cells_of(position), move.origin)[move.target].reflections),
        Theme.DOUBLE_CHECK: checks > 1,
        Theme.COUNTER_CHECK: bool(checks and position.checked),
        Theme.WAITING_MOVE: quiet and rows_flown(move) == 1,
    }
    return tuple(theme for theme in Theme if shown[theme])
