"""`ebony-horse review`: a record again, with its mistakes marked and the better moves as variations."""

import argparse

from ebony_horse.cli.files import add_file_argument, games_in
from ebony_horse.coach.review import annotate, questions, review
from ebony_horse.engine.session import Session
from ebony_horse.records.writer import write_game
from ebony_horse.text import LANGUAGES


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="the language of the comments")


def run(options: argparse.Namespace) -> None:
    session = Session()
    games = list(games_in(options.file))  # a bad game is refused before anything is printed
    for number, game in enumerate(games):
        lines = [session.best_lines(question)[0] for question in questions(game)]
        annotate(review(game, lines), options.lang)
        print("\n" * bool(number) + write_game(game), end="", flush=True)
