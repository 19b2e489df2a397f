import ast
import pkgutil
import re
from pathlib import Path
from string import Formatter

import pytest

from ebony_horse import text
from ebony_horse.text import LANGUAGES, Text, catalogue, joined

AREAS = [module.name for module in pkgutil.iter_modules(text.__path__)]
MESSAGES = {f"{area}.{name}": templates for area in AREAS for name, templates in catalogue(area).items()}
SAME_IN_BOTH = {"page.in_en"}


def fields(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


def keys_in_the_source():
    """As patterns, in which the variable part of an f-string matches anything."""
    for path in Path(text.__file__).parents[1].rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        for call in calls:
            if getattr(call.func, "id", "") == "Text":
                yield from patterns(call.args[0])


def patterns(node):
    match node:
        case ast.Constant(value=key):
            yield re.escape(key)
        case ast.JoinedStr(values=parts):
            yield "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in parts)
        case ast.IfExp(body=first, orelse=second):
            yield from (*patterns(first), *patterns(second))


@pytest.mark.parametrize("area", AREAS)
def test_every_message_is_in_both_languages_with_the_same_values(area):
    for name, templates in catalogue(area).items():
        assert len(templates) == len(LANGUAGES), name
        english, japanese = templates
        assert english and japanese, name
        assert fields(english) == fields(japanese), name
        if re.search("[a-z]{3}", re.sub("{.*?}", "", english)) and f"{area}.{name}" not in SAME_IN_BOTH:
            assert re.search("[ぁ-鿿]", japanese), name


def test_every_message_that_the_source_names_exists():
    named = set(keys_in_the_source())
    assert len(named) > 100
    assert [pattern for pattern in named if not any(re.fullmatch(pattern, key) for key in MESSAGES)] == []


def test_values_that_are_messages_follow_the_language():
    message = Text("rules.in_check", side=Text("common.white"), squares=joined("or", "a3", "c3"))
    assert message.render("ja") == "白はチェックされています。a3かc3を動かしてください"


def test_a_sentence_gets_a_capital_unless_it_opens_with_a_square():
    assert str(Text("common.sentence", value="no such square")) == "No such square."
    assert str(Text("common.sentence", value="c5 is taken")) == "c5 is taken."
