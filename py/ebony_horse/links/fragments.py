"""A link's fragment as keys and values. `urllib.parse` is slow to import, and takes `+` for a space."""

import re
from typing import NamedTuple

_SENTENCE_PUNCTUATION = " .…)>\"'。）」"
_BROKEN_CHARACTER = "\ufffd"


class Pair(NamedTuple):
    key: str
    value: str | None  # None if there is not even a `=`
    last: bool
    cut: bool = False  # its end is plainly missing


def split_pairs(fragment: str) -> list[Pair]:
    *pieces, last = fragment.strip().removeprefix("#").replace("&amp;", "&").split("&")
    pairs = [_pair(piece, last=False) for piece in pieces if piece]
    return [*pairs, _mended(_pair(last, last=True))] if last else pairs


def _pair(piece: str, last: bool) -> Pair:
    key, equals, value = piece.partition("=")
    return Pair(_unescape(key).lower(), _unescape(value) if equals else None, last)


def _mended(pair: Pair) -> Pair:
    """The last pair, without what a chat app added to it or left half done."""
    if pair.value is None or pair.key == "poster":  # whose dots are empty squares
        return pair
    trimmed = pair.value.rstrip(_SENTENCE_PUNCTUATION)
    head, percent, digits = trimmed.rpartition("%")
    whole = (head if percent and len(digits) < 2 else trimmed).rstrip(_BROKEN_CHARACTER)
    return pair._replace(value=whole, cut=whole != trimmed or pair.value.endswith(("…", "...")))


def _unescape(text: str) -> str:
    return re.sub("(?:%[0-9A-Fa-f]{2})+", _characters, text) if "%" in text else text


def _characters(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")
