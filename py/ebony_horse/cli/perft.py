"""`ebony-horse perft`: counts to check another move generator against."""

import argparse

from ebony_horse.ai.perft import perft
from ebony_horse.cli.files import read_text
from ebony_horse.rules.position import Position


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("position", help="a position, or - to read one from standard input")
    parser.add_argument("depth", type=_depth, help="the number of moves; a pass is a move")


def run(options: argparse.Namespace) -> None:
    position = Position.parse(read_text("-") if options.position == "-" else options.position)
    print(perft(position, options.depth))


def _depth(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("must be a whole number, 0 or more")
    return int(text)
