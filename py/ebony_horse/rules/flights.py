"""Where a piece can fly. Boards are 28 letters in reading order, so figures that lack pieces work too."""

from functools import cache, lru_cache

from ebony_horse.rules.geometry import DIAGONALS, SQUARES, Flight, Square, launch, ways_from
from ebony_horse.rules.pieces import EMPTY, PIECE_BY_LETTER, Side, advance


def holes_of(cells: str) -> frozenset[Square]:
    return frozenset(square for square, letter in zip(SQUARES, cells, strict=True) if letter == EMPTY)


def flights_from(cells: str, origin: Square) -> dict[Square, Flight]:
    """The flight to show for each square that the piece on `origin` comes down on, legal or not."""
    return _flights(origin, PIECE_BY_LETTER[cells[origin]].side, holes_of(cells))


def forward_flights(cells: str, origin: Square) -> dict[Square, Flight]:
    """Those of `flights_from` that end further forward."""
    side = PIECE_BY_LETTER[cells[origin]].side
    flights = flights_from(cells, origin)
    return {landing: flight for landing, flight in flights.items() if advance(side, origin, landing) > 0}


def landings_from(cells: str, origin: Square) -> set[Square]:
    """The squares of `flights_from`, found far sooner for want of their paths."""
    landings = set()
    for way in ways_from(origin):
        for square in way:
            if cells[square] == EMPTY:
                landings.add(square)
                break
    return landings


def forward_landings(cells: str, origin: Square) -> set[Square]:
    return landings_from(cells, origin) & _ahead(cells[origin], origin)


@cache
def _ahead(letter: str, origin: Square) -> frozenset[Square]:
    return frozenset(
        square for square in SQUARES if advance(PIECE_BY_LETTER[letter].side, origin, square) > 0
    )


@lru_cache(maxsize=1024)
def _flights(origin: Square, side: Side, holes: frozenset[Square]) -> dict[Square, Flight]:
    forward = -1 if side is Side.BLACK else 1
    launches = [launch(origin, direction, holes) for direction in DIAGONALS]
    launches.sort(key=lambda flight: (len(flight.path), flight.row_step != forward))
    shortest: dict[Square, Flight] = {}
    for flight in launches:
        if flight.landing is not origin:
            shortest.setdefault(flight.landing, flight)
    return shortest
