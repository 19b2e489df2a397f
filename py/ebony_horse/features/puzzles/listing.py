"""All the puzzles as a grid, a grade at a time."""

from functools import partial

from ebony_horse.board.screen import Controller
from ebony_horse.coach.puzzles import LONGEST_BY_GRADE, Puzzle, Theme, grade_title, puzzle_at, shipped
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.features.puzzles import words
from ebony_horse.features.puzzles.record import Record, Standing
from ebony_horse.rules.game import Game
from ebony_horse.services.navigation import Navigator
from ebony_horse.text import Text
from ebony_horse.ui.controls import note, row, select

_THEMES: dict[Theme | None, Text] = {None: words.ANY_THEME} | {theme: theme.title for theme in Theme}
_SIGNS = {Standing.SOLVED: "✓", Standing.SHOWN: "?"}
_NOTES = {Standing.SOLVED: words.IS_SOLVED, Standing.SHOWN: words.IS_SHOWN}


class Listing(Controller):
    def __init__(self, record: Record, on_the_board: Game, navigator: Navigator) -> None:
        self.record = record
        self.current = puzzle_at(on_the_board.root.position)
        self.grade = self.current.grade if self.current else 1
        self._navigator = navigator

    def choose_grade(self, grade: int) -> None:
        self.grade = grade

    def open(self, puzzle: Puzzle) -> None:
        self._navigator.puzzle(puzzle.position)


def content(listing: Listing) -> Child:
    record, on_theme = listing.record, set(listing.record.on_theme())
    grades = {grade: _grade_label(record, grade, on_theme) for grade in LONGEST_BY_GRADE}
    cells = [
        _cell(listing, number, puzzle)
        for number, puzzle in enumerate(shipped(), 1)
        if puzzle.grade == listing.grade and puzzle in on_theme
    ]
    return [
        row(
            select(words.GRADE, grades, listing.grade, listing.choose_grade),
            select(words.THEME, _THEMES, record.theme, record.choose_theme),
        ),
        element("p", _summary(record), role="status", class_="note"),
        element("div", cells, class_="puzzle-grid") if cells else note(words.NONE_HERE),
    ]


def _summary(record: Record) -> Text:
    if record.next_after(None):
        return words.LEGEND
    return words.theme_solved(record.theme.title) if record.theme else words.all_solved(len(shipped()))


def _grade_label(record: Record, grade: int, puzzles: set[Puzzle]) -> Text:
    standings = [record.standing(puzzle) for puzzle in puzzles if puzzle.grade == grade]
    return words.grade(grade_title(grade), standings.count(Standing.SOLVED), len(standings))


def _cell(listing: Listing, number: int, puzzle: Puzzle) -> Element:
    standing = listing.record.standing(puzzle)
    return element(
        "button",
        str(number),
        press=partial(listing.open, puzzle),
        type="button",
        class_=standing.value,
        data_sign=_SIGNS.get(standing),
        aria_label=words.cell(number, _NOTES[standing]) if standing in _NOTES else None,
        aria_current="true" if puzzle == listing.current else None,
    )
