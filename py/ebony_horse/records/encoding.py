"""From a file's bytes to its text."""

from ebony_horse.records import words
from ebony_horse.records.errors import RecordError, check_size

_ENCODINGS = ["ascii", "utf_8", "utf_16", "cp932", "cp1252"]
# A record is all digits and signs, which the library would otherwise reject as garbled text.
_ANY_MESS = 100.0


def decode(data: bytes) -> str:
    """Raises `RecordError`. The page has to load its `decoding` archive first."""
    from charset_normalizer import from_bytes

    check_size(len(data))
    readings = from_bytes(data, steps=4, chunk_size=4096, threshold=_ANY_MESS, cp_isolation=_ENCODINGS)
    if not readings:
        raise RecordError(words.ENCODING)
    # They come best first, but UTF-8 is the format's own encoding.
    return str(min(readings, key=lambda reading: reading.encoding != "utf_8"))
