"""Messages found by key, for the tables in this package that have yet to move beside their code."""

from importlib import import_module

from ebony_horse.text import LANGUAGES, Cause, verbatim


class Keyed(Cause):
    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        area, name = key.split(".", 1)
        templates = import_module(f"ebony_horse.text.{area}").MESSAGES[name]
        english, japanese = (
            template.format_map({field: verbatim(value).render(language) for field, value in values.items()})
            if values
            else template
            for template, language in zip(templates, LANGUAGES, strict=True)
        )
        super().__init__(name, english, japanese)
        self.key = key
        self.values = values
