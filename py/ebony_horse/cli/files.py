"""A command's FILE argument: a record file, or `-` for standard input."""

import argparse
import errno
import sys
from collections.abc import Iterator
from pathlib import Path

from ebony_horse.records.encoding import Decoded, decode
from ebony_horse.records.limits import MAX_FILE_BYTES
from ebony_horse.records.reader import iter_games
from ebony_horse.rules.game import Game


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record file, or - for standard input")


def read_text(name: str) -> str:
    return _read(name).text


def _read(name: str) -> Decoded:
    enough = MAX_FILE_BYTES + 1  # to know that there is too much, even if it never ends
    if name != "-":
        with Path(name).open("rb") as file:
            return decode(file.read(enough))
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed", name)
    return decode(sys.stdin.buffer.read(enough))


def games_in(name: str) -> Iterator[Game]:
    """Each game in the file. Notes go to standard error after the last, so a refusal stands alone."""
    notes = []
    for number, read in enumerate(iter_games(_read(name)), start=1):
        notes += [f"ebony-horse: game {number}: {note}\n" for note in read.notes]
        yield read.game
    sys.stderr.writelines(notes)
