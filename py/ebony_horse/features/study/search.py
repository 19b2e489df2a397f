"""What is known about one position: the book's moves, or the engine's lines as they deepen."""

from ebony_horse.coach.chances import chance_for
from ebony_horse.coach.lines import Line
from ebony_horse.engine.limits import Limit
from ebony_horse.openings.book import BookMove, book_moves
from ebony_horse.rules.game import Node
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Phase, Position
from ebony_horse.services.engine import Answer, Job

BEST_LINES = 3
_SECONDS = 60
_LONGEST_BOOK_LINE = 8


class Search:
    def __init__(self, node: Node) -> None:
        position = node.position
        self.node = node
        self.book = [_book_line(position, entry) for entry in book_moves(position)]
        self._choices = len(position.legal_moves())
        self._found: list[Line] = []
        self._arriving: list[Line] = []
        self._width = min(BEST_LINES, self._choices)
        self._finished = bool(self.book) or not self._choices
        if position.phase is not Phase.MOVE:
            self.widen()

    @property
    def lines(self) -> list[Line]:
        return self.book or self._found[:BEST_LINES]

    @property
    def values(self) -> dict[Move, Line]:
        """Of every move that has one so far. The book has looked deeper than the engine will."""
        return {line.moves[0]: line for line in (*self._found, *self.book)}

    def chance_of(self, side: Side) -> float | None:
        position = self.node.position
        if position.winner:
            return float(position.winner is side)
        return chance_for(side, position.turn, self.lines[0].chance) if self.lines else None

    def widen(self) -> None:
        """From now on, value every move and not just the best."""
        if self._width < self._choices > len(self.book):
            self._width, self._finished = self._choices, False

    def job(self) -> Job | None:
        limit = Limit(seconds=_SECONDS, lines=self._width)
        return None if self._finished else Job(self.node.position, limit, self._finish, self._hear)

    def _hear(self, line: Line) -> None:
        """A report is shown only once it is whole, or a move could be in it twice."""
        earlier = self.values.get(line.moves[0])
        if earlier and earlier.moves[: len(line.moves)] == line.moves:  # the engine may forget how it went on
            line = line._replace(moves=earlier.moves)
        self._arriving[line.rank - 1 :] = [line]
        if len(self._arriving) == self._width:
            self._found = list(self._arriving)

    def _finish(self, _: Answer) -> None:
        self._finished = True


def _book_line(position: Position, first: BookMove) -> Line:
    moves, position = [first.move], position.play(first.move)
    while len(moves) < _LONGEST_BOOK_LINE and (replies := book_moves(position)):
        moves.append(replies[0].move)
        position = position.play(replies[0].move)
    return Line(tuple(moves), first.chance, proved=None, depth=0)
