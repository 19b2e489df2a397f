from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial

from ebony_horse.board import words as board_words
from ebony_horse.board.cursor import SECONDS_TO_LAND, Cursor, must_pass
from ebony_horse.board.hand import Hand
from ebony_horse.board.screen import Screen
from ebony_horse.coach import puzzles
from ebony_horse.draw.scene import Ink, Route, Scene
from ebony_horse.engine.limits import Limit
from ebony_horse.features.puzzles import words
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position
from ebony_horse.services.engine import Answer, Job
from ebony_horse.services.navigation import Navigator
from ebony_horse.services.ports import Data
from ebony_horse.services.progress import Progress
from ebony_horse.services.timers import Timer
from ebony_horse.text import Text


class Stage(Enum):
    SOLVING = "solving"
    JUDGING = "judging"
    REFUTED = "refuted"
    UNPROVED = "unproved"
    SOLVED = "solved"
    NO_WIN = "no_win"


_PROOF = Limit(nodes=puzzles.SOLVE_NODES, solve=True)
_REASONS_TO_WAIT = {
    Stage.JUDGING: board_words.WAIT,
    Stage.REFUTED: words.RETRY_FIRST,
    Stage.UNPROVED: words.RETRY_FIRST,
    Stage.SOLVED: board_words.GAME_OVER,
    Stage.NO_WIN: words.NO_WIN_DETAIL,
}


class Puzzle(Screen):
    mode = "puzzle"
    hand: Hand

    def __init__(
        self, start: Position | None, progress: Progress, navigator: Navigator, now: Callable[[], float]
    ) -> None:
        """With no `start`, it opens the easiest shipped puzzle that has not been solved."""
        self.progress = progress
        self.navigator = navigator
        self.start = start or self._first_unsolved(puzzles.shipped())
        self.shipped = puzzles.puzzle_at(self.start)
        self.cursor = Cursor(Game(self.start), view=self.start.turn)
        self.hand = Hand(self.cursor, self)
        self.stage = Stage.NO_WIN if self.start.winner else Stage.SOLVING
        self.helped = False
        self._now = now
        self._moved_at = 0.0
        self._vetted = self.shipped is not None
        self._showing = False
        self._defence: Timer | None = None

    @property
    def last_choice(self) -> Node:
        """Where the solver last had a real choice."""
        earlier = reversed(self.cursor.node.history()[:-1])
        choices = (node for node in earlier if node.position.turn is self.start.turn and not must_pass(node))
        return next(choices, self.cursor.game.root)

    def is_solved(self, puzzle: puzzles.Puzzle) -> bool:
        return puzzle.key in self.progress.done

    def job(self) -> Job | None:
        position = self.cursor.node.position
        if self.stage is Stage.JUDGING and not self._defence:
            return Job(position, _PROOF, self._hear_defence)
        if self.stage is Stage.SOLVING and (self._showing or not self._vetted):
            return Job(position, _PROOF, self._hear_solution)
        return None

    def timers(self) -> list[Timer | None]:
        stuck = self.stage is Stage.SOLVING and must_pass(self.cursor.node)
        return [self._defence, Timer(0, self.hand.pass_turn) if stuck else None]

    def snapshot(self) -> Data:
        moves = [str(node.move) for node in self.cursor.node.history()[1:]]
        return {"start": str(self.start), "moves": moves, "stage": self.stage.value, "helped": self.helped}

    def restore(self, snapshot: Data) -> None:
        with suppress(KeyError, ValueError):
            stage, node = Stage(snapshot["stage"]), self.cursor.node
            for move in snapshot["moves"]:
                node = node.play(Move.parse(move))
            self.stage, self.helped, self.cursor.node = stage, bool(snapshot["helped"]), node

    def scene(self) -> Scene:
        scene = self.cursor.scene()
        if self.stage is Stage.REFUTED and scene.trail and self.cursor.node.move != PASS:
            return scene._replace(routes=(Route(scene.trail, Ink.RED),))
        return scene

    def own_side(self) -> Side | None:
        return self.start.turn if self.stage in (Stage.SOLVING, Stage.JUDGING) else None

    def reason_to_wait(self) -> Text | None:
        return _REASONS_TO_WAIT.get(self.stage)

    def play(self, move: Move) -> None:
        self.cursor.go(self.cursor.node.play(move))
        self._moved_at, self._showing, self._vetted = self._now(), False, True
        self.stage = Stage.SOLVED if self.cursor.node.outcome else Stage.JUDGING
        if self.stage is Stage.SOLVED and self.shipped and not self.helped:
            self.progress.add(str(self.start))

    def try_again(self) -> None:
        self.stage = Stage.SOLVING
        self.cursor.go(self.last_choice)

    def show_move(self) -> None:
        self._showing = True

    def go_on(self) -> None:
        everything = puzzles.shipped()
        after = everything.index(self.shipped) + 1 if self.shipped else 0
        self.navigator.puzzle(self._first_unsolved(everything[after:] + everything[:after]))

    def open_grade(self, grade: int) -> None:
        graded = [puzzle for puzzle in puzzles.shipped() if puzzle.grade == grade]
        self.navigator.puzzle(self._first_unsolved(graded))

    def _first_unsolved(self, candidates: Sequence[puzzles.Puzzle]) -> Position:
        return next((puzzle for puzzle in candidates if not self.is_solved(puzzle)), candidates[0]).position

    def _hear_solution(self, answer: Answer) -> None:
        self._vetted = True
        if answer.verdict != "win":
            self.stage = Stage.NO_WIN
        elif self._showing:
            self.helped = True
            self.hand.attempt(answer.move)

    def _hear_defence(self, answer: Answer) -> None:
        self._defence = Timer(self._moved_at + SECONDS_TO_LAND, partial(self._defend, answer))

    def _defend(self, answer: Answer) -> None:
        self._defence = None
        if answer.verdict == "unknown":
            self.stage = Stage.UNPROVED
            return
        self.stage = Stage.SOLVING if answer.verdict == "loss" else Stage.REFUTED
        self.cursor.go(self.cursor.node.play(answer.move))
