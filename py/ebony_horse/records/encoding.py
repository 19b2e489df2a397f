"""From a file's bytes to its text."""

from typing import NamedTuple

from ebony_horse.records import words
from ebony_horse.records.errors import RecordError, check_size
from ebony_horse.text import Text

_LEGACY = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}
_ENCODINGS = ["ascii", "utf_8", "utf_16", *_LEGACY]
# A record is all digits and signs, which the library would otherwise reject as garbled text.
_ANY_MESS = 100.0
_PLAUSIBLE_MESS = 0.2  # the library's usual threshold


class Decoded(NamedTuple):
    text: str
    doubt: Text | None = None  # for the user, if the bytes make sense in another encoding too


def decode(data: bytes) -> Decoded:
    """Raises `RecordError`. The page has to load its `decoding` archive first."""
    from charset_normalizer import from_bytes

    check_size(len(data))
    readings = from_bytes(data, steps=4, chunk_size=4096, threshold=_ANY_MESS, cp_isolation=_ENCODINGS)
    if not readings:
        raise RecordError(words.ENCODING)
    # They come best first, but UTF-8 is the format's own encoding, and `g5→f4` scores badly in it.
    best, *others = sorted(readings, key=lambda reading: reading.encoding != "utf_8")
    if best.encoding in _LEGACY and any(other.chaos < _PLAUSIBLE_MESS for other in others):
        return Decoded(str(best), words.doubtful_encoding(_LEGACY[best.encoding]))
    return Decoded(str(best))
