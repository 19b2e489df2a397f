"""Cuts a record into tokens, a line at a time. Tag values, comments and titles are never folded."""

import re
from collections.abc import Generator, Iterator
from typing import NamedTuple

from ebony_horse.records import words
from ebony_horse.records.characters import fold
from ebony_horse.records.errors import RecordError, error_at
from ebony_horse.records.spellings import MARKS, MOVE, NUMBER, RESIGN
from ebony_horse.records.titles import title_word
from ebony_horse.rules.words import NOT_A_MOVE

_LINE = re.compile(r"[^\r\n]+")
_TAG_NAME = r'[^ "\[\]]+'
_TOKEN = re.compile(
    rf"""[ ,.]*(?:(?P<ending>(?:1 *- *0|0 *- *1)(?![0-9a-z]| *[->])|{RESIGN}|(?<![^ ,.)}}])\*(?= *$))"""
    rf"|(?P<move>{MOVE})|(?P<number>{NUMBER})|(?P<marks>{MARKS})|(?P<open>\()|(?P<close>\))"
    rf'|(?P<comment>{{)|(?P<tag>\[ *(?P<name>{_TAG_NAME}) *")|(?P<unknown>.)|$)'
)
# Meant as a tag, even if it is a broken one: as a title it would change the game unseen.
_TAG_LINE = re.compile(r' *\[(?:[^\]"]*"| *(?:position|result|termination)\b)')
_TAG_END = re.compile(r"\s*[\]］]")
_ESCAPE = re.compile(r'\\(["}\\])')
_WORD_BREAKS = " ,(){}"
_WORD_END = re.compile(r"(?: *[-=>]+ *|[^ ,(){]){0,80}")


class Token(NamedTuple):
    """`word` is as it was typed, at `offset`. `value` is folded, unless it is someone's own text."""

    kind: str  # title, or a group of _TOKEN
    offset: int
    word: str
    value: str


def scan(text: str) -> Iterator[Token]:
    """Raises `RecordError` on reaching a word that is no token."""
    offset = 0
    while found := _LINE.search(text, offset):
        start, offset = found.span()
        line = fold(found[0])
        starts_line = start == 0 or text[start - 1] in "\r\n"
        if starts_line and not _TAG_LINE.match(line) and (word := title_word(line)):
            title = found[0][len(line) - len(line.lstrip()) : len(line.rstrip())]
            yield Token("title", start + word[0], found[0][word[0] : word[1]], title)
        else:
            offset = yield from _scan_line(text, start, line)


def _scan_line(text: str, start: int, line: str) -> Generator[Token, None, int]:
    """Returns where to go on, which is on a later line if a comment or a tag runs into one."""
    column = 0
    while column < len(line) and (match := _TOKEN.match(line, column)) and (kind := match.lastgroup):
        offset, end = start + match.start(kind), start + match.end()
        if kind == "unknown":
            raise _unknown_word(text, start, line, match.start(kind))
        if kind == "comment":
            token, end = _comment(text, offset)
        elif kind == "tag":
            name = text[start + match.start("name") : start + match.end("name")]
            token, end = _tag(text, offset, name, end)
        else:
            token = Token(kind, offset, text[offset:end], match[kind])
        yield token
        column = end - start
    return start + max(column, len(line))


def _comment(text: str, offset: int) -> tuple[Token, int]:
    quoted = _quoted(text, offset + 1, "}" if text[offset] == "{" else "}｝")
    if not quoted:
        raise error_at(text, offset, _rest_of_line(text, offset), words.UNCLOSED_COMMENT)
    value, end = quoted
    return Token("comment", offset, text[offset], value), end


def _tag(text: str, offset: int, name: str, value_start: int) -> tuple[Token, int]:
    quoted = _quoted(text, value_start, '"' if text[value_start - 1] == '"' else '"＂“”‟″〟')
    if quoted and (bracket := _TAG_END.match(text, quoted[1])):
        return Token("tag", offset, name, quoted[0]), bracket.end()
    raise error_at(text, offset, _rest_of_line(text, offset), words.BAD_TAG)


def _quoted(text: str, start: int, closers: str) -> tuple[str, int] | None:
    """The text up to the first of `closers` that is not escaped, and the offset after that."""
    for found in re.compile(rf'\\["}}\\]|([{closers}])').finditer(text, start):
        if found[1]:
            value = text[start : found.start()]
            return _ESCAPE.sub(r"\1", value) if "\\" in value else value, found.end()
    return None


def _unknown_word(text: str, start: int, line: str, column: int) -> RecordError:
    if line[column] == "[":
        return error_at(text, start + column, _rest_of_line(text, start + column), words.BAD_TAG)
    if line[column] == "}":
        return error_at(text, start + column, text[start + column], words.UNOPENED)
    first = max(line.rfind(char, 0, column) for char in _WORD_BREAKS) + 1
    rest = _WORD_END.match(line, column)
    word = text[start + first : start + (rest.end() if rest else column + 1)].strip()
    cause = words.STRAY_STAR if fold(word) == "*" else NOT_A_MOVE
    return error_at(text, start + column, word, cause)


def _rest_of_line(text: str, offset: int) -> str:
    rest = _LINE.match(text, offset)
    return rest[0] if rest else ""
