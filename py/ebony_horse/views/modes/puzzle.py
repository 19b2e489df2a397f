"""The controls of a puzzle, and the progress through each grade."""

from ebony_horse.app.modes.puzzle import Puzzle
from ebony_horse.coach.puzzles import grade_title, shipped
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import Panel, button, checklist_item, row, tool
from ebony_horse.views.moves import move_entry


def panel(mode: Puzzle) -> Panel:
    more = [
        _about(mode),
        _grades(mode),
        move_entry(mode),
        row(
            button(Keyed("page.analyse"), "analyse", symbol="analyse"),
            button(Keyed("page.share"), "open", "share", "share"),
        ),
    ]
    return Panel(_controls(mode), more)


def _controls(mode: Puzzle) -> Child:
    restart = tool(Keyed("puzzles.restart"), "restart", "undo", enabled=mode.node.parent is not None)
    skip = None if mode.app.embedded else tool(Keyed("lessons.skip"), "next-puzzle", "forward")
    if mode.stage in ("refuted", "unproved"):
        return [button(Keyed("puzzles.try_again"), "try-again", style="primary"), skip]
    if mode.stage in ("solved", "no_win"):
        return [button(Keyed("puzzles.next"), "next-puzzle", style="primary"), restart]
    return [
        tool(Keyed("puzzles.show_move"), "show-move", "hint", enabled=mode.stage == "solving"),
        restart,
        skip,
    ]


def _about(mode: Puzzle) -> Element | None:
    puzzle = mode.shipped
    if not puzzle:
        return None
    tags: list[Text] = [
        Keyed("puzzles.number", number=shipped().index(puzzle) + 1),
        Keyed("puzzles.turns", turns=puzzle.turns),
    ]
    if mode.stage == "solved":  # any sooner, they would give the move away
        tags += [theme.title for theme in puzzle.themes]
    return element("ul", [element("li", tag) for tag in tags], class_="tags")


def _grades(mode: Puzzle) -> Element:
    solved: dict[int, list[bool]] = {}
    for puzzle in shipped():
        solved.setdefault(puzzle.grade, []).append(mode.is_solved(puzzle))
    items = [
        checklist_item(
            str(grade),
            Keyed("puzzles.grade", title=grade_title(grade), solved=sum(results), count=len(results)),
            ("grade", str(grade)),
            done=all(results),
            current=mode.shipped is not None and mode.shipped.grade == grade,
        )
        for grade, results in solved.items()
    ]
    return element("ol", items, class_="lessons", aria_label=Keyed("page.puzzles"))
