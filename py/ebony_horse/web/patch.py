"""Keeps the DOM in step with a tree of elements. The comparing is done in Python, where it is cheap."""

from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from pyscript import document

from ebony_horse.draw.markup import Content, Element, in_language
from ebony_horse.text import Language

CONTROL = "[data-control]"

_SVG = "http://www.w3.org/2000/svg"
# Once a person has used a field, these attributes no longer say what it shows.
_LIVE_PROPERTIES = frozenset({"checked", "selected"})
_controls: "WeakValueDictionary[str, Mounted]" = WeakValueDictionary()
_numbers = count()


class Mounted:
    """A DOM node, with what it was last drawn from."""

    __slots__ = (
        "__weakref__",
        "attributes",
        "children",
        "control",
        "in_svg",
        "language",
        "node",
        "source",
        "text",
    )

    def __init__(self, source: Content, language: Language, in_svg: bool = False) -> None:
        self.source = source
        self.language = language
        self.attributes: dict[str, str] = {}
        self.children: list[Mounted] = []
        self.in_svg = in_svg
        self.control = ""
        self.node: Any
        if isinstance(source, Element):
            self.in_svg = in_svg or source.tag == "svg"
            self.node = (
                document.createElementNS(_SVG, source.tag)
                if self.in_svg
                else document.createElement(source.tag)
            )
            self._draw(source)
        else:
            self.text = in_language(source, language)
            self.node = document.createTextNode(self.text)

    def update(self, source: Element, language: Language) -> None:
        if source is not self.source or language != self.language:
            self.source, self.language = source, language
            self._draw(source)

    def _can_become(self, source: Content) -> bool:
        old = self.source
        if isinstance(old, Element) and isinstance(source, Element):
            return old.tag == source.tag and old.key == source.key
        return isinstance(old, Element) == isinstance(source, Element)

    def _draw(self, source: Element) -> None:
        if (source.press or source.edit) and not self.control:
            self.control = str(next(_numbers))
            _controls[self.control] = self
            self.node.setAttribute("data-control", self.control)
        attributes = {name: in_language(value, self.language) for name, value in source.attributes.items()}
        if attributes != self.attributes:
            for name in {**self.attributes, **attributes}:
                if attributes.get(name) != self.attributes.get(name):
                    self._set(source.tag, name, attributes.get(name))
            self.attributes = attributes
        self._draw_children(source.children)

    def _set(self, tag: str, name: str, value: str | None) -> None:
        if name == "value" and tag in ("input", "textarea"):
            if self.node.value != value:
                self.node.value = value or ""  # setting it needlessly would move the caret
        elif name in _LIVE_PROPERTIES:
            setattr(self.node, name, value is not None)
        elif value is None:
            self.node.removeAttribute(name)
        else:
            self.node.setAttribute(name, value)

    def _draw_children(self, sources: list[Content]) -> None:
        children = self.children
        for index, source in enumerate(sources):
            if index == len(children):
                children.append(Mounted(source, self.language, self.in_svg))
                self.node.appendChild(children[index].node)
            elif not children[index]._can_become(source):
                old = self._reclaimed(children[index])
                children[index] = Mounted(source, self.language, self.in_svg)
                old.replaceWith(children[index].node)
            elif isinstance(source, Element):
                children[index].update(source, self.language)
            elif (text := in_language(source, self.language)) != children[index].text:
                self._reclaimed(children[index]).data = children[index].text = text
        while len(children) > len(sources):
            self._reclaimed(children[-1]).remove()
            children.pop()

    def _reclaimed(self, child: "Mounted") -> Any:
        """The child's node, put back first if something else has moved it, as a browser's translator does."""
        if child.node.parentNode != self.node:
            self.node.replaceChildren(*(other.node for other in self.children))
        return child.node


def element_of(node: Any) -> Element | None:
    """What a control was last drawn from."""
    mounted = _controls.get(getattr(node.dataset, "control", "")) if node else None
    return mounted.source if mounted and isinstance(mounted.source, Element) else None
