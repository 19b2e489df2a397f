"""A link's `record` value: `1.`, then the record's UTF-8 as a zlib stream in URL-safe base64."""

import binascii
import re
import zlib
from collections.abc import Generator

from ebony_horse.links import words
from ebony_horse.records import words as record_words
from ebony_horse.records.limits import MAX_LINKED_RECORD_BYTES, MEGABYTE
from ebony_horse.records.reader import read_beginning, read_gradually
from ebony_horse.records.writer import write_game
from ebony_horse.rules.errors import EbonyHorseError
from ebony_horse.rules.game import Game
from ebony_horse.rules.position import Position

_VERSION = "1"
_PACKED = re.compile(r"([0-9]{0,4})(?:\.([-\w]*)|$)", re.ASCII)
_TOO_LARGE = record_words.too_large(limit=MAX_LINKED_RECORD_BYTES // MEGABYTE)
# Text from a browser can hold half of a surrogate pair.
_SURROGATES = "surrogatepass"


def pack(game: Game) -> str:
    data = write_game(game).encode(errors=_SURROGATES)
    if len(data) > MAX_LINKED_RECORD_BYTES:
        raise EbonyHorseError(_TOO_LARGE)
    digits = binascii.b2a_base64(zlib.compress(data, 9), newline=False).decode()
    digits = digits.rstrip("=").replace("+", "-").replace("/", "_")
    # Chat apps leave final punctuation out of a link. A digit after the stream's end is ignored.
    return f"{_VERSION}.{digits}{'A' if digits[-1] in '-_' else ''}"


def unpack(value: str, most_moves: int | None) -> Generator[float, None, tuple[Game | None, bool]]:
    """The game, or as much of it as there is, and whether it is whole. Raises `EbonyHorseError`."""
    packed = _PACKED.match(value)
    if not packed:
        raise EbonyHorseError(words.DAMAGED)
    if not packed[2]:
        return None, False
    if packed[1] != _VERSION:
        raise EbonyHorseError(words.NEWER_VERSION if packed[1] else words.DAMAGED)
    data, whole = _inflate(packed[2])
    if not whole:
        game = yield from read_beginning(data.decode(errors="ignore"), most_moves)
        return game if game.root.children or game.root.position != Position.start() else None, False
    try:
        text = data.decode(errors=_SURROGATES)
    except UnicodeDecodeError:
        raise EbonyHorseError(words.DAMAGED) from None
    found = None
    for step in read_gradually(text, most_moves):
        if isinstance(step, float):
            yield step
        elif found:
            raise EbonyHorseError(words.SEVERAL_GAMES)
        else:
            found = step.game
    return found, True


def _inflate(digits: str) -> tuple[bytes, bool]:
    if len(digits) % 4 == 1:
        digits = digits[:-1]  # six bits make no byte
    stream = binascii.a2b_base64(digits.replace("-", "+").replace("_", "/") + "=" * (-len(digits) % 4))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(stream, MAX_LINKED_RECORD_BYTES + 1)
    except zlib.error:
        raise EbonyHorseError(words.DAMAGED) from None
    if len(data) > MAX_LINKED_RECORD_BYTES:
        raise EbonyHorseError(_TOO_LARGE)
    return data, inflater.eof
