"""The parts that articles are written with."""

from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.text import Language, Text


def section(title: Text, *content: Child) -> Element:
    return element("section", element("h2", title), content)


def paragraphs(text: Text, language: Language) -> list[Element]:
    """One for each line."""
    return [element("p", line) for line in text.render(language).splitlines()]


def steps(text: Text, language: Language) -> Element:
    return element("ol", [element("li", line) for line in text.render(language).splitlines()])


def invitation(text: Text, address: str) -> Element:
    return element("a", text, href=address, class_="button primary large")


def pasted(frame: Element, link: Element) -> Element:
    """An embed's snippet. Our own policy forbids its `style`, and the style sheet says the same."""
    del frame.attributes["style"]
    return element("div", frame, link, class_="pasted")
