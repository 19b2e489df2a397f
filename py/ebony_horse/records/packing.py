"""A link's `record` value: `1.`, then the record's UTF-8 as a zlib stream in URL-safe base64."""

import binascii
import re
import zlib

from ebony_horse.records.limits import MAX_LINKED_RECORD_BYTES, MEGABYTE
from ebony_horse.records.reader import read_beginning, read_games
from ebony_horse.records.writer import write_game
from ebony_horse.rules.errors import EbonyHorseError
from ebony_horse.rules.game import Game
from ebony_horse.rules.position import Position
from ebony_horse.text.keyed import Keyed

_VERSION = "1"
_PACKED = re.compile(r"([0-9]{0,4})(?:\.([-\w]*)|$)", re.ASCII)
_TOO_LARGE = Keyed("records.too_large", limit=MAX_LINKED_RECORD_BYTES // MEGABYTE)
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


def unpack(value: str) -> tuple[Game | None, bool]:
    """The game, or as much of it as there is, and whether it is whole. Raises `EbonyHorseError`."""
    packed = _PACKED.match(value)
    if not packed:
        raise EbonyHorseError(Keyed("records.damaged"))
    if not packed[2]:
        return None, False
    if packed[1] != _VERSION:
        raise EbonyHorseError(Keyed("records.newer_version" if packed[1] else "records.damaged"))
    data, whole = _inflate(packed[2])
    if not whole:
        game = read_beginning(data.decode(errors="ignore"))
        return game if game.root.children or game.root.position != Position.start() else None, False
    try:
        games = read_games(data.decode(errors=_SURROGATES))
    except UnicodeDecodeError:
        raise EbonyHorseError(Keyed("records.damaged")) from None
    if len(games) > 1:
        raise EbonyHorseError(Keyed("records.several_games"))
    return games[0].game, True


def _inflate(digits: str) -> tuple[bytes, bool]:
    if len(digits) % 4 == 1:
        digits = digits[:-1]  # six bits make no byte
    stream = binascii.a2b_base64(digits.replace("-", "+").replace("_", "/") + "=" * (-len(digits) % 4))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(stream, MAX_LINKED_RECORD_BYTES + 1)
    except zlib.error:
        raise EbonyHorseError(Keyed("records.damaged")) from None
    if len(data) > MAX_LINKED_RECORD_BYTES:
        raise EbonyHorseError(_TOO_LARGE)
    return data, inflater.eof
