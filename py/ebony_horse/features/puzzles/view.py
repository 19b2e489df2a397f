"""The controls of a puzzle, and the progress through each grade."""

from functools import partial

from ebony_horse.board.moves import move_entry
from ebony_horse.board.narration import Status, turn_status
from ebony_horse.board.screen import Panel
from ebony_horse.coach.puzzles import grade_title, shipped
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.features.puzzles import words
from ebony_horse.features.puzzles.puzzle import Puzzle, Stage
from ebony_horse.rules.moves import PASS
from ebony_horse.rules.pieces import side_name
from ebony_horse.ui import icons
from ebony_horse.ui import words as ui_words
from ebony_horse.ui.controls import button, checklist_item, row, tool


def panel(puzzle: Puzzle) -> Panel:
    more = [
        _about(puzzle),
        _grades(puzzle),
        move_entry(puzzle.hand),
        row(
            button(ui_words.ANALYSE, puzzle.navigator.analyse, icons.ANALYSE),
            button(ui_words.SHARE, puzzle.navigator.share, icons.SHARE),
        ),
    ]
    return Panel(_status(puzzle), _controls(puzzle), more)


def _status(puzzle: Puzzle) -> Status:
    node, solver = puzzle.cursor.node, puzzle.start.turn
    match puzzle.stage:
        case Stage.SOLVING:
            headline = words.KEEP_GOING if node.parent else words.solving(side_name(solver))
            task = words.ONLY_ONE if puzzle.shipped and not node.parent else words.ANY_WIN
            return Status(headline, turn_status(node).detail if node.position.checked else task, solver)
        case Stage.JUDGING:
            return Status(words.JUDGING, None, solver.opponent, "busy")
        case Stage.SOLVED:
            return Status(words.SOLVED, words.HELPED if puzzle.helped else words.WELL_DONE, solver, "good")
        case Stage.REFUTED:
            detail = words.refuted_detail(side_name(solver.opponent), node.move or PASS)
            return Status(words.REFUTED, detail, tone="bad")
        case Stage.UNPROVED:
            return Status(words.UNPROVED, words.UNPROVED_DETAIL, tone="bad")
        case Stage.NO_WIN:
            return Status(words.NO_WIN, words.NO_WIN_DETAIL, tone="bad")


def _controls(puzzle: Puzzle) -> Child:
    again = partial(puzzle.navigator.puzzle, puzzle.start)
    restart = tool(words.RESTART, again if puzzle.cursor.node.parent else None, icons.UNDO)
    skip = None if puzzle.navigator.embedded else tool(ui_words.SKIP, puzzle.go_on, icons.FORWARD)
    if puzzle.stage in (Stage.REFUTED, Stage.UNPROVED):
        return [button(words.TRY_AGAIN, puzzle.try_again, style="primary"), skip]
    if puzzle.stage in (Stage.SOLVED, Stage.NO_WIN):
        return [button(words.NEXT, puzzle.go_on, style="primary"), restart]
    show = puzzle.show_move if puzzle.stage is Stage.SOLVING else None
    return [tool(words.SHOW_MOVE, show, icons.HINT), restart, skip]


def _about(puzzle: Puzzle) -> Element | None:
    if not puzzle.shipped:
        return None
    tags = [words.number(shipped().index(puzzle.shipped) + 1), words.turns(puzzle.shipped.turns)]
    if puzzle.stage is Stage.SOLVED:  # any sooner, they would give the move away
        tags += [theme.title for theme in puzzle.shipped.themes]
    return element("ul", [element("li", tag) for tag in tags], class_="tags")


def _grades(puzzle: Puzzle) -> Element:
    solved: dict[int, list[bool]] = {}
    for other in shipped():
        solved.setdefault(other.grade, []).append(puzzle.is_solved(other))
    items = [
        checklist_item(
            str(grade),
            words.grade(grade_title(grade), sum(results), len(results)),
            partial(puzzle.open_grade, grade),
            done=all(results),
            current=puzzle.shipped is not None and puzzle.shipped.grade == grade,
        )
        for grade, results in solved.items()
    ]
    return element("ol", items, class_="lessons", aria_label=ui_words.PUZZLES)
