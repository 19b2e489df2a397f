"""The parts of the page that are there before Python is, and stay in place when it takes over."""

from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import button
from ebony_horse.views.icons import piece_icon


def bar(*tools: Child) -> Element:
    title = element("h1", piece_icon("B"), element("span", Keyed("page.title")))
    return element("header", title, *tools, class_="bar")


def unseen_bar() -> Element:
    """An embed has a title for screen readers, but no room to show one."""
    return element("header", element("h1", Keyed("page.title")), class_="unseen")


def layout(board: Child, *panel: Child, style: str, gauge: Child = None) -> Element:
    return element(
        "main",
        element("div", board, gauge, class_="stage"),
        element("div", *panel, class_="panel"),
        class_=f"layout {style}",
    )


def welcome() -> Element:
    return element(
        "section",
        element("h2", Keyed("page.tagline")),
        element("p", Keyed("page.goal")),
        element(
            "div",
            button(Keyed("page.play"), "open", "new_game", "play", style="primary large"),
            button(Keyed("page.learn"), "mode", "learn", "learn", style="large"),
            class_="choices",
        ),
        class_="welcome",
    )
