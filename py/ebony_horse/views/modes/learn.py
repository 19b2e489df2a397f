"""The controls of a lesson, and the list of them all."""

from ebony_horse.app.lessons import LESSONS
from ebony_horse.app.modes.learn import Learn
from ebony_horse.app.modes.play import is_flipping
from ebony_horse.draw.markup import Element, element
from ebony_horse.text import Text, localised_page
from ebony_horse.views.controls import Panel, button, checklist_item, link, row, tool
from ebony_horse.views.moves import move_entry


def panel(mode: Learn) -> Panel:
    lessons = [
        checklist_item(
            str(index + 1),
            Text(f"lessons.{lesson.name}_title"),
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
                Text("lessons.previous"),
                "lesson",
                "back",
                str(max(0, mode.index - 1)),
                enabled=mode.index > 0,
            ),
            button(Text("board.pass"), "pass", style="primary") if passing else None,
            None if mode.task else tool(Text("lessons.again"), "lesson", "undo", str(mode.index)),
            _onward(mode),
        ],
        [
            element("ol", lessons, class_="lessons", aria_label=Text("lessons.all")),
            move_entry(mode),
            row(
                link(Text("page.rules"), localised_page("rules", mode.app.language), "book", style="button"),
                button(Text("lessons.skip_all"), "first-game", symbol="play"),
            ),
        ],
    )


def _onward(mode: Learn) -> Element:
    action, value = ("first-game", "") if mode.is_last else ("lesson", str(mode.index + 1))
    if mode.task:
        return tool(Text("lessons.skip"), action, "forward", value)
    return button(Text("lessons.play" if mode.is_last else "lessons.next"), action, value, style="primary")
