"""`ebony-horse match`: which of two players is stronger, and by how much."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from random import Random
from typing import TextIO

from ebony_horse.arena.entry import PROGRAM_LIMIT, enter, read_limit
from ebony_horse.arena.match import Match
from ebony_horse.arena.openings import dealt, random_opening, read_openings
from ebony_horse.cli.arguments import whole_number
from ebony_horse.cli.files import read_text
from ebony_horse.cli.progress import progress
from ebony_horse.records.writer import write_game
from ebony_horse.rules.position import Position


def configure(parser: argparse.ArgumentParser) -> None:
    player = "a level (3), a limit ('nodes 5000'), random, shortest, or an engine's command line"
    parser.add_argument("first", metavar="FIRST", help=player)
    parser.add_argument("second", metavar="SECOND", help="the same; the score is FIRST's")
    parser.add_argument(
        "--pairs", metavar="N", type=whole_number(1), default=50, help="of games, colours swapped; default 50"
    )
    parser.add_argument("--go", metavar="LIMIT", help="what to ask of a command line; default 'movetime 100'")
    parser.add_argument("--second-go", metavar="LIMIT", help="the same for SECOND alone")
    parser.add_argument("--openings", metavar="FILE", help="start from these positions, one to a line")
    parser.add_argument(
        "--seed", metavar="N", type=int, default=1, help="for openings and choices; default 1"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="write the games here; - is standard output")


def run(options: argparse.Namespace) -> None:
    openings = _openings(options)
    first_limit = read_limit(options.go) if options.go else PROGRAM_LIMIT
    second_limit = read_limit(options.second_go) if options.second_go else first_limit
    rng = Random(f"players {options.seed}")
    with ExitStack() as opened:
        first = opened.enter_context(closing(enter(options.first, rng, first_limit)))
        second = opened.enter_context(closing(enter(options.second, rng, second_limit)))
        first.new_game()  # a program that is no engine fails here, before the file is overwritten
        second.new_game()
        match = Match(first, second)
        try:
            _play(match, openings, options.pairs, _record_file(options.output, opened))
        finally:
            # The pairs that were finished count, even if Ctrl+C or a failing engine cut the match short.
            if match.shares:
                print(match, file=sys.stderr if options.output == "-" else sys.stdout, flush=True)


def _openings(options: argparse.Namespace) -> Iterator[Position]:
    rng = Random(options.seed)
    if options.openings:
        return dealt(read_openings(read_text(options.openings)), rng)
    return (random_opening(rng) for _ in count())


def _record_file(name: str | None, opened: ExitStack) -> TextIO | None:
    if name == "-":
        return sys.stdout
    return opened.enter_context(Path(name).open("w", encoding="utf-8")) if name else None


def _play(match: Match, openings: Iterator[Position], pairs: int, record: TextIO | None) -> None:
    with progress(f"{2 * pairs} games", total=2 * pairs) as bar:
        for number, game in enumerate(match.play(next(openings) for _ in range(pairs)), start=1):
            if record:
                game.tags["Round"] = str(number)
                bar.write(write_game(game), file=record)
                record.flush()
            if match.shares:
                bar.set_postfix_str(match.standing(), refresh=False)
            bar.update()
