"""A game against the computer, or between two people."""

from collections.abc import Callable

from ebony_horse.board import words as board_words
from ebony_horse.board.cursor import SECONDS_TO_LAND, Cursor, must_pass, with_forced_pass
from ebony_horse.board.hand import Hand
from ebony_horse.board.screen import Screen
from ebony_horse.draw.scene import Ink, Mark, Route, Scene
from ebony_horse.engine.limits import Limit
from ebony_horse.features.play import words
from ebony_horse.rules.game import Game, Node, Outcome
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import flight_of
from ebony_horse.services.engine import Answer, Job
from ebony_horse.services.match import NAME_TAGS, Match, game_up_to
from ebony_horse.services.navigation import Navigator
from ebony_horse.services.ports import Data
from ebony_horse.services.timers import Timer
from ebony_horse.text import Text

_HINT = Limit(nodes=60_000)


class Turn:
    """What holds only while one position is on the board."""

    def __init__(self, node: Node, began: float) -> None:
        self.node = node
        self.began = began
        self.engine_move: Move | None = None  # the computer's own, or its hint
        self.hints_asked = 0
        self.resigning = False

    def hear(self, answer: Answer) -> None:
        self.engine_move = answer.move


class Play(Screen):
    mode = "play"
    browsable = True
    match: Match
    hand: Hand

    def __init__(self, match: Match, cursor: Cursor, navigator: Navigator, now: Callable[[], float]) -> None:
        self.match = match
        self.cursor = cursor
        self.navigator = navigator
        self.hand = Hand(cursor, self)
        self.linked_ply: int | None = None  # where a friend's link left off
        self._now = now
        if self.is_latest and not cursor.node.outcome:
            cursor.node = with_forced_pass(cursor.node)
        self._turn = Turn(cursor.node, now())
        cursor.show_last_move()

    @property
    def turn(self) -> Turn:
        if self._turn.node is not self.cursor.node:
            self._turn = Turn(self.cursor.node, self._now())
        return self._turn

    @property
    def is_latest(self) -> bool:
        return self.cursor.node is self.match.game.end

    @property
    def level_to_move(self) -> int | None:
        """The computer's level, if the game is waiting for it."""
        node = self.cursor.node
        return self.match.seat(node.position.turn).level if self.is_latest and not node.outcome else None

    @property
    def owes_link(self) -> bool:
        """Whether a friend's link has been answered, and the answer should go back."""
        return self.linked_ply is not None and self.is_latest and self.cursor.node.ply > self.linked_ply

    def job(self) -> Job | None:
        turn = self.turn
        if turn.engine_move:
            return None
        if self.level_to_move:
            return Job(turn.node.position, Limit(level=self.level_to_move), turn.hear)
        return Job(turn.node.position, _HINT, turn.hear) if turn.hints_asked else None

    def timers(self) -> list[Timer | None]:
        if not (self.turn.engine_move and self.level_to_move):
            return []
        pause = SECONDS_TO_LAND if self.cursor.node.parent else 0
        return [Timer(self.turn.began + pause, self._play_engine_move)]

    def snapshot(self) -> Data:
        return {"linked_ply": self.linked_ply}

    def scene(self) -> Scene:
        scene, turn = self.cursor.scene(), self.turn
        if not (turn.hints_asked and turn.engine_move and turn.engine_move.origin):
            return scene
        flight = flight_of(turn.node.position, turn.engine_move) if turn.hints_asked > 1 else None
        routes = (Route(flight, Ink.CYAN),) if flight else ()
        return scene._replace(marks=(Mark(turn.engine_move.origin, Ink.CYAN),), routes=routes)

    def own_side(self) -> Side | None:
        here = self.match.here
        if self.cursor.node.outcome or not here:
            return None
        return here[0] if len(here) == 1 else self.cursor.node.position.turn

    def reason_to_wait(self) -> Text | None:
        if self.cursor.node.outcome:
            return board_words.GAME_OVER
        return None if self.cursor.node.position.turn in self.match.here else board_words.WAIT

    def play(self, move: Move) -> None:
        if self.match.game.outcome:
            self._play_on_afresh(self.cursor.node, move)
            return
        node = with_forced_pass(self.cursor.node.play(move))
        node.promote()
        self.cursor.go(node)
        self._changed()

    def undo(self) -> None:
        """To a person's last real choice, or else to the start, where the computer will open again."""
        node = self.cursor.node
        if node.ending:
            self._play_on_afresh(node)
            return
        history = node.history()
        target = next(filter(self._is_choice, reversed(history[:-1])), history[0])
        if self.match.game.outcome:
            self._play_on_afresh(target)
            return
        first_undone = history[target.ply + 1]
        if not node.children and not any(map(_is_worth_keeping, first_undone.walk())):
            first_undone.remove()
        self.hand.put_back()
        self.cursor.go(target)
        self.cursor.announcement = words.UNDONE
        self._changed()

    def hint(self) -> None:
        self.hand.put_back()
        self.turn.hints_asked += 1

    def consider_resigning(self, considering: bool) -> None:
        self.turn.resigning = considering

    def resign(self) -> None:
        game, here = self.match.game, self.match.here
        # Whoever answers a friend's link goes on being that side until they send it back.
        at_device = game.end if self.linked_ply is None else game.follow([0] * self.linked_ply)
        loser = here[0] if len(here) == 1 else at_device.position.turn
        game.end.ending = Outcome(loser.opponent, "resignation")
        self.hand.put_back()
        self._changed()

    def rematch(self) -> None:
        """The same players from the same start, with the sides swapped."""
        tags, start = self.match.game.tags, self.match.game.root.position
        names = {NAME_TAGS[side.opponent]: tags[tag] for side, tag in NAME_TAGS.items() if tag in tags}
        seats = {side.opponent: self.match.seat(side) for side in Side}
        match = Match.between(Game(None if start.winner else start, names), seats)
        match.changed()
        self.navigator.open_match(match)

    def _play_engine_move(self) -> None:
        if self.turn.engine_move:
            self.play(self.turn.engine_move)

    def _play_on_afresh(self, node: Node, move: Move | None = None) -> None:
        """A result stands, so going on from inside a finished game makes another, which does not count."""
        match = Match(game_up_to(node, self.match.game.tags))
        if move:
            match.game.end.play(move)
        match.changed()
        self.navigator.open_match(match, self.cursor.view)

    def _is_choice(self, node: Node) -> bool:
        return node.position.turn in (self.match.here or Side) and not must_pass(node)

    def _changed(self) -> None:
        self.match.date(self._now())
        self.match.changed()


def _is_worth_keeping(node: Node) -> bool:
    return bool(node.comment or node.preface or any(node.drawing) or node.children[1:])
