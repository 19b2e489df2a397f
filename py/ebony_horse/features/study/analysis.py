"""The engine looking on: its best lines in the position, or a review of the whole game."""

from ebony_horse.board.cursor import Cursor
from ebony_horse.coach.lines import Line
from ebony_horse.coach.review import Judgement, annotate, positions_to_judge, review
from ebony_horse.draw.scene import Ink, Mark, Route, Scene
from ebony_horse.engine.limits import Limit
from ebony_horse.features.study import words
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import flight_of
from ebony_horse.services.engine import Answer, Job
from ebony_horse.services.match import Match, computer, game_up_to
from ebony_horse.services.navigation import Navigator
from ebony_horse.services.ports import Data
from ebony_horse.text import Language

INKS = (Ink.GOLD, Ink.CYAN, Ink.PINK)  # of the best lines, in order
_SEARCH = Limit(seconds=60, lines=len(INKS))
_REVIEW = Limit(nodes=30_000, lines=1)
_RETRY_LEVEL = 4  # of the opponent in a retry of a game that had no computer


class Search:
    """The best lines in one position, as they deepen."""

    def __init__(self, node: Node, chance_so_far: float) -> None:
        self.node = node
        self.lines: list[Line] = []
        self.done = node.position.winner is not None
        # Until the engine has spoken, the last one known, so that the bar does not jump about.
        self.black_chance = float(node.position.winner is Side.BLACK) if self.done else chance_so_far

    def hear(self, line: Line) -> None:
        self.lines[line.rank - 1 : line.rank] = [line]
        chance = self.lines[0].chance
        self.black_chance = chance if self.node.position.turn is Side.BLACK else 1 - chance

    def finish(self, _: Answer) -> None:
        self.done = True


class Reviewing:
    """The engine's best line in each position of the main line, as far as it has got."""

    def __init__(self, game: Game, lines: list[Line]) -> None:
        self.nodes = game.root.line()
        self.positions = positions_to_judge(game)
        self.lines = lines[: len(self.positions)]
        self.findings = review(game, self.lines)

    @property
    def done(self) -> bool:
        return len(self.lines) == len(self.positions)


class Analysis:
    def __init__(self, match: Match, cursor: Cursor, navigator: Navigator) -> None:
        self._match = match
        self._cursor = cursor
        self._navigator = navigator
        self._search = Search(cursor.node, 0.5)
        self._reviewing: Reviewing | None = None

    @property
    def search(self) -> Search:
        if self._search.node is not self._cursor.node:
            self._search = Search(self._cursor.node, self._search.black_chance)
        return self._search

    @property
    def reviewing(self) -> Reviewing | None:
        """A review holds only while the main line is the one that it is of."""
        reviewing = self._reviewing
        return reviewing if reviewing and reviewing.nodes == self._match.game.root.line() else None

    @property
    def fault(self) -> Judgement | None:
        """What the review holds against the move that led here."""
        judgements = self.reviewing.findings.judgements if self.reviewing else []
        return next((one for one in judgements if one.node is self._cursor.node and one.fault), None)

    def job(self) -> Job | None:
        reviewing, search = self.reviewing, self.search
        if reviewing and not reviewing.done:
            return Job(reviewing.positions[len(reviewing.lines)], _REVIEW, self._hear_review)
        return None if search.done else Job(search.node.position, _SEARCH, search.finish, search.hear)

    def snapshot(self) -> Data:
        return {"review": list(map(str, self.reviewing.lines))} if self.reviewing else {}

    def restore(self, snapshot: Data) -> None:
        if "review" in snapshot:
            self._reviewing = Reviewing(self._match.game, list(map(Line.parse, snapshot["review"])))

    def decorate(self, scene: Scene) -> Scene:
        """The best lines or, after a fault, the move that would have been better."""
        node = self._cursor.node
        position, moves = node.position, [line.moves[0] for line in self.search.lines]
        if self.fault and node.parent:
            position, moves = node.parent.position, [self.fault.better[0]]
        routes, marks = [], []
        for move, ink in reversed(list(zip(moves, INKS, strict=False))):  # the best on top
            if flight := flight_of(position, move):
                routes.append(Route(flight, ink))
            elif move.origin:
                marks.append(Mark(move.origin, ink))
        return scene._replace(routes=tuple(routes), marks=tuple(marks))

    def start_review(self) -> None:
        if self._match.game.root.children:
            self._reviewing = Reviewing(self._match.game, [])

    def stop_review(self) -> None:
        self._reviewing = None

    def export_notes(self, language: Language) -> None:
        if self.reviewing:
            annotate(self.reviewing.findings, language)
            self._match.changed()
            self._navigator.share("record")

    def try_again(self, fault: Judgement) -> None:
        """Play on from just before the fault, as the side that made it."""
        level = self._match.seat(Side.BLACK).level or self._match.seat(Side.WHITE).level or _RETRY_LEVEL
        game = game_up_to(fault.node.history()[-2])
        self._navigator.open_match(Match.between(game, {fault.side.opponent: computer(level)}))

    def _hear_review(self, answer: Answer) -> None:
        if not (self.reviewing and answer.line):
            return
        game = self._match.game
        self._reviewing = reviewing = Reviewing(game, [*self.reviewing.lines, answer.line])
        if reviewing.done:
            if reviewing.findings.turning_point and self._cursor.node is game.end:
                self._cursor.go(reviewing.findings.turning_point.node)
            self._cursor.announcement = words.REVIEWED
