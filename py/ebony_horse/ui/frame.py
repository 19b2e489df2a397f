"""The parts of the page that are there before Python is, and stay in place when it takes over."""

from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.ui import portraits, words


def bar(*tools: Child) -> Element:
    title = element("h1", portraits.mark(), element("span", words.TITLE))
    return element("header", title, *tools, class_="bar")


def unseen_bar() -> Element:
    """An embed has a title for screen readers, but no room to show one."""
    return element("header", element("h1", words.TITLE), class_="unseen")


def layout(stage: Child, *panel: Child, style: str) -> Element:
    return element(
        "main",
        element("div", stage, class_="stage"),
        element("div", *panel, class_="panel"),
        class_=f"layout {style}",
    )
