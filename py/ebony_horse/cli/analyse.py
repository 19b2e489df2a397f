"""`ebony-horse analyse`: the best three lines, with what players count."""

import argparse

from ebony_horse.cli.files import read_text
from ebony_horse.coach.counting import count_check, rows_in_hand
from ebony_horse.coach.lines import Line
from ebony_horse.engine.session import Session
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position

_COMMAND = "go nodes 500000 multipv 3"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("position", help="a position, or - to read one from standard input")


def run(options: argparse.Namespace) -> None:
    position = Position.parse(read_text("-") if options.position == "-" else options.position)
    if position.winner:
        print(f"{position.winner} has won.")
        return
    rows = ", ".join(f"{side} {rows_in_hand(position, side)}" for side in Side)
    print(f"{position.turn} to move. Rows in hand: {rows}.")
    for line in Session().best_lines(f"position {position}\n{_COMMAND}"):
        check = count_check(position, line.moves[0])
        remark = f"  {{{check.describe()}}}" if check else ""
        print(f"{line.rank}. {_prospect(line):<17}{' '.join(map(str, line.moves))}{remark}")


def _prospect(line: Line) -> str:
    if line.proved:
        return f"{'wins' if line.proved > 0 else 'loses'} within {abs(line.proved)}"
    return f"{min(0.99, max(0.01, line.chance)):.0%}"  # certainty is for proofs
