"""`ebony-horse diagram`: the share dialog's pictures, from the command line."""

import argparse
import sys
from pathlib import Path

from ebony_horse.cli.files import read_text
from ebony_horse.draw.board import picture
from ebony_horse.draw.scene import Ink, Mark, Route, Scene, scene_of
from ebony_horse.rules import words as rules_words
from ebony_horse.rules.errors import EbonyHorseError, IllegalMoveError, InvalidPositionError
from ebony_horse.rules.flights import flights_from
from ebony_horse.rules.geometry import Square
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import EMPTY, Side
from ebony_horse.rules.position import Position, parse_cells
from ebony_horse.text.keyed import Keyed

_INKS = {ink.name.lower(): ink for ink in Ink}


def configure(parser: argparse.ArgumentParser) -> None:
    colours = f"; may be repeated; colours are {', '.join(_INKS)}"
    parser.add_argument("position", help="a position, or only its first field for a figure that lacks pieces")
    parser.add_argument("-o", "--output", default="-", metavar="FILE.svg", help="default: standard output")
    parser.add_argument(
        "--flight", action="append", default=[], metavar="MOVE[:COLOUR]", help=f"draw a flight{colours}"
    )
    parser.add_argument(
        "--mark", action="append", default=[], metavar="SQUARE[:COLOUR]", help=f"mark a square{colours}"
    )
    parser.add_argument("--view", choices=("black", "white"), default="black", help="the side at the bottom")
    parser.add_argument("--no-coordinates", action="store_true")


def run(options: argparse.Namespace) -> None:
    scene = _read_scene(read_text("-") if options.position == "-" else options.position)
    scene = scene._replace(
        view=Side[options.view.upper()],
        coordinates=not options.no_coordinates,
        routes=tuple(_route(scene.cells, *_with_ink(text)) for text in options.flight),
        marks=tuple(Mark(Square.parse(name), ink) for name, ink in map(_with_ink, options.mark)),
    )
    drawing = picture(scene, Keyed("page.title"), "en")
    if options.output == "-":
        sys.stdout.write(drawing)
    else:
        Path(options.output).write_text(drawing, encoding="utf-8")


def _read_scene(text: str) -> Scene:
    fields = text.split()
    if len(fields) == 1:
        return Scene(parse_cells(fields[0]))
    try:
        return scene_of(Position.parse(text))
    except InvalidPositionError as error:
        if error.reason != "piece_count":
            raise
        return Scene(parse_cells(fields[0]))


def _with_ink(text: str) -> tuple[str, Ink]:
    subject, _, colour = text.partition(":")
    if colour and colour not in _INKS:
        raise EbonyHorseError(Keyed("share.no_such_colour", colours=", ".join(_INKS)), text)
    return subject, _INKS.get(colour, Ink.GOLD)


def _route(cells: str, text: str, ink: Ink) -> Route:
    move = Move.parse(text)
    if move.origin is None or move.target is None:
        raise EbonyHorseError(Keyed("share.not_a_flight"), text)
    if cells[move.origin] == EMPTY:
        raise IllegalMoveError(rules_words.no_piece(square=move.origin), text)
    flight = flights_from(cells, move.origin).get(move.target)
    if flight is None:
        raise IllegalMoveError(rules_words.unreachable(origin=move.origin, square=move.target), text)
    return Route(flight, ink)
