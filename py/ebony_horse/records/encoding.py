"""From a file's bytes to its text."""

import re
from collections.abc import Callable

from ebony_horse.records import words
from ebony_horse.records.errors import RecordError, check_size

_UTF8_BOM = b"\xef\xbb\xbf"
_CONVINCING_CONTINUATION_BYTES = 6  # three kana: Shift_JIS is not valid UTF-8 for so long by chance
_UTF16_BY_BOM = {b"\xff\xfe": "utf-16le", b"\xfe\xff": "utf-16be"}
# Python's cp932 makes these of stray bytes that are no Shift_JIS at all, and that browsers refuse.
_STRAY_BYTES = "\uf8f0\uf8f1\uf8f2\uf8f3"


def _with_codecs(data: bytes, label: str) -> str:
    if label != "shift_jis":
        return data.decode(label)
    text = data.decode("cp932")  # what Windows and browsers mean by Shift_JIS
    if any(stray in text for stray in _STRAY_BYTES):
        raise ValueError(label)
    return text


def decode(data: bytes, transcode: Callable[[bytes, str], str] = _with_codecs) -> str:
    """Read UTF-8, UTF-16 with a BOM, or Shift_JIS. Raises `RecordError`.

    `transcode(data, label)` decodes all but UTF-8, by TextDecoder's labels, or raises `ValueError`.
    """
    check_size(len(data))
    try:
        return _decode(data, transcode)
    except ValueError:
        raise RecordError(words.ENCODING) from None


def _decode(data: bytes, transcode: Callable[[bytes, str], str]) -> str:
    if label := _UTF16_BY_BOM.get(data[:2]):
        return transcode(data[2:], label)
    if b"\0" in data[:4]:
        raise ValueError("UTF-16 without a BOM would pass for UTF-8")
    if data.startswith(_UTF8_BOM):
        return data.removeprefix(_UTF8_BOM).decode()
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        if _is_damaged_utf8(data[: error.start]) or _is_western(data):
            raise  # it might pass for Shift_JIS, with its names garbled and a `}` swallowed
        return transcode(data, "shift_jis")


def _is_damaged_utf8(sound_part: bytes) -> bool:
    return len(sound_part) - len(sound_part.decode()) >= _CONVINCING_CONTINUATION_BYTES


def _is_western(data: bytes) -> bool:
    """An accented letter inside a word, and none of the bytes that begin kana and common kanji."""
    return not re.search(rb"[\x81-\x9f]", data) and bool(re.search(rb"[a-z][\xe0-\xfc]", data))
