"""A link's fragment as keys and values. `urllib.parse` is slow to import, and takes `+` for a space."""

import re
from typing import NamedTuple

_ELLIPSES = ("…", "...")
_SENTENCE_PUNCTUATION = " .)>\"'。）」"


class Pair(NamedTuple):
    key: str
    value: str | None  # None if there is not even a `=`
    last: bool
    cut: bool  # its end is plainly missing


def split_pairs(fragment: str) -> list[Pair]:
    *pieces, last = fragment.strip().removeprefix("#").replace("&amp;", "&").split("&")
    return [*(_pair(piece, last=False) for piece in pieces if piece), *([_pair(last, True)] if last else [])]


def _pair(piece: str, last: bool) -> Pair:
    key, equals, written = piece.partition("=")
    key = _unescape(key).lower()
    if not equals:
        return Pair(key, None, last, cut=False)
    value, cut = _without_broken_end(written, dots_count=key == "poster") if last else (written, False)
    return Pair(key, _unescape(value), last, cut)


def _without_broken_end(written: str, dots_count: bool) -> tuple[str, bool]:
    """Take off what a chat app adds or leaves half done, and say whether it shows a cut."""
    shown = written.replace("%E2%80%A6", "…")
    if not dots_count:
        cut = shown.endswith(_ELLIPSES)
        shown = shown.rstrip(_SENTENCE_PUNCTUATION + "…")
    else:
        cut = False
    head, percent, tail = shown.rpartition("%")
    if percent and len(tail) < 2:
        shown, cut = head, True
    whole = _unescape(shown).rstrip("\ufffd")
    return (whole.replace("%", "%25"), cut or whole != _unescape(shown))


def _unescape(text: str) -> str:
    if "%" not in text:
        return text
    return re.sub(
        "(?:%[0-9A-Fa-f]{2})+",
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        text,
    )
