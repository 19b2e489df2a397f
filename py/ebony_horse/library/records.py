"""Games to and from text."""

import warnings
from functools import lru_cache

from ebony_horse.library import words
from ebony_horse.records import writer
from ebony_horse.records.encoding import decode
from ebony_horse.records.errors import RecordError
from ebony_horse.records.reader import iter_games
from ebony_horse.records.tags import tag_name
from ebony_horse.rules.errors import EbonyHorseError
from ebony_horse.rules.game import Game


def read_games(record: str | bytes) -> list[Game]:
    """Every game in a record; there is at least one. Raises `RecordError`.

    Given a file's bytes, it works out their encoding. Whatever it had to assume comes as a `UserWarning`.
    """
    if not isinstance(record, str | bytes | bytearray):
        raise TypeError(f"expected a record's text or bytes, not {type(record).__name__}")
    reads = list(iter_games(record if isinstance(record, str) else decode(bytes(record))))
    for number, read in enumerate(reads, start=1):
        for note in read.notes:
            warnings.warn(f"game {number}: {note}", stacklevel=2)
    return [read.game for read in reads]


def write_game(game: Game) -> str:
    """A record that reads back as the same game. Several can be joined into one file.

    Raises `EbonyHorseError` if the game holds something that no record can.
    """
    for name in game.tags:
        if not _reads_back(name):
            raise EbonyHorseError(words.UNWRITABLE_TAG, repr(name))
    for node in game.root.walk():
        if node.mark.strip("!?"):
            raise EbonyHorseError(words.UNWRITABLE_MARK, repr(node.mark))
    return writer.write_game(game)


@lru_cache
def _reads_back(name: str) -> bool:
    try:
        read = next(iter_games(writer.write_game(Game(tags={name: "?"}))))
    except RecordError:
        return False
    return read.game.tags == {tag_name(name): "?"}
