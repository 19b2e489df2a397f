"""Private. Everything the project says to people, in English and Japanese.

The key `play.resign` names the entry `resign` in the module `play`, which is imported on first use.
"""

from functools import cache
from importlib import import_module
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")

# Each entry has one template for each of LANGUAGES, in that order.
Catalogue: TypeAlias = dict[str, tuple[str, str]]


class Text:
    """A message that has not chosen its language yet. Its values may be messages themselves."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def render(self, language: Language) -> str:
        area, name = self.key.split(".", 1)
        template = catalogue(area)[name][LANGUAGES.index(language)]
        if not self.values:
            return template
        text = template.format_map(
            {
                field: value.render(language) if isinstance(value, Text) else value
                for field, value in self.values.items()
            }
        )
        return _capitalised(text) if self.key == "common.sentence" else text

    def __str__(self) -> str:
        return self.render("en")

    def __repr__(self) -> str:
        return f"Text({self.key!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)


@cache
def catalogue(area: str) -> Catalogue:
    messages: Catalogue = import_module(f"{__name__}.{area}").MESSAGES
    return messages


def _capitalised(sentence: str) -> str:
    """A square's name stays as it is, even as the first word."""
    return sentence if sentence[1:2].isdigit() else sentence[:1].upper() + sentence[1:]


def joined(joiner: str, first: object, *rest: object) -> Text:
    """A list as one message: `joiner` is `or`, `and` or, between sentences, `then`."""
    if not rest:
        return Text("common.verbatim", value=first)
    return Text(f"common.{joiner}", first=first, second=joined(joiner, *rest))


def localised_page(name: str, language: Language) -> str:
    """The file name of a page that is built once for each language."""
    return f"{name}.html" if language == "en" else f"{name}.{language}.html"
