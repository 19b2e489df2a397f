"""`ebony-horse engine`: the page's computer player, on standard input and output."""

import argparse
import sys

from ebony_horse.engine.session import PAUSE, Session


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Commands: isready; position TEXT; go movetime MS [multipv K]; go nodes N [multipv K]; "
        "go level 1..8; go solve NODES; quit."
    )


def run(options: argparse.Namespace) -> None:
    session = Session()
    for line in sys.stdin.buffer if sys.stdin else ():
        for answer in session.run(line.decode("utf-8-sig", errors="replace")):
            if answer != PAUSE:
                print(answer, flush=True)
        if session.finished:
            return
