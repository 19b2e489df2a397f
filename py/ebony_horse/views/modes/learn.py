"""The controls of a lesson, and the list of them all."""

from ebony_horse.app.lessons import LESSONS
from ebony_horse.app.modes.learn import Learn
from ebony_horse.app.modes.play import is_flipping
from ebony_horse.draw.markup import Element, element
from ebony_horse.text import localised_page
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import Panel, button, checklist_item, link, row, tool
from ebony_horse.views.moves import move_entry


def panel(mode: Learn) -> Panel:
    lessons = [
        checklist_item(
            str(index + 1),
            Keyed(f"lessons.{lesson.name}_title"),
            ("lesson", str(index)),
            done=lesson.name in mode.progress.done,
            current=index == mode.index,
        )
        for index, lesson in enumerate(LESSONS)
    ]
    passing = mode.task and is_flipping(mode.node)
    return Panel(
        [
            tool(
                Keyed("lessons.previous"),
                "lesson",
                "back",
                str(max(0, mode.index - 1)),
                enabled=mode.index > 0,
            ),
            button(Keyed("board.pass"), "pass", style="primary") if passing else None,
            None if mode.task else tool(Keyed("lessons.again"), "lesson", "undo", str(mode.index)),
            _onward(mode),
        ],
        [
            element("ol", lessons, class_="lessons", aria_label=Keyed("lessons.all")),
            move_entry(mode),
            row(
                link(Keyed("page.rules"), localised_page("rules", mode.app.language), "book", style="button"),
                button(Keyed("lessons.skip_all"), "first-game", symbol="play"),
            ),
        ],
    )


def _onward(mode: Learn) -> Element:
    action, value = ("first-game", "") if mode.is_last else ("lesson", str(mode.index + 1))
    if mode.task:
        return tool(Keyed("lessons.skip"), action, "forward", value)
    return button(Keyed("lessons.play" if mode.is_last else "lessons.next"), action, value, style="primary")
