"""Find the win. Every move is judged by exact search, and the computer defends as long as it can."""

from typing import TYPE_CHECKING, Literal, Self

from ebony_horse.app.modes.base import Mode, sitting_from
from ebony_horse.app.narration import Status, turn_status
from ebony_horse.app.ports import Data
from ebony_horse.app.sitting import Sitting, must_pass
from ebony_horse.app.store import Progress
from ebony_horse.coach import puzzles
from ebony_horse.draw.scene import Ink, Route, Scene
from ebony_horse.links.link import Link
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.rules.position import Position
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App

Stage = Literal["solving", "judging", "refuted", "unproved", "solved", "no_win"]
_REASONS_TO_WAIT: dict[Stage, Text] = {
    "judging": Keyed("play.wait"),
    "refuted": Keyed("puzzles.retry_first"),
    "unproved": Keyed("puzzles.retry_first"),
    "solved": Keyed("board.game_over"),
    "no_win": Keyed("puzzles.no_win_detail"),
}


class Puzzle(Mode):
    name = "puzzle"

    def __init__(self, app: "App", position: Position | None = None) -> None:
        """By default it opens the easiest shipped puzzle that has not been solved."""
        self.progress = Progress(app.store, "puzzles")
        start = position or self._unsolved(puzzles.shipped()).position
        super().__init__(app, Sitting(Game(start), view=start.turn))
        self.solver = start.turn
        self.shipped = next((puzzle for puzzle in puzzles.shipped() if puzzle.position == start), None)
        self.stage: Stage = "no_win" if start.winner else "solving"
        self._last_choice: Node = self.node
        self._helped = False

    @classmethod
    def from_link(cls, app: "App", link: Link) -> Self:
        mode = cls(app, sitting_from(link, default_ply=-1).cursor.position if link.game else None)
        mode.sitting.view = link.view or mode.solver
        return mode

    @classmethod
    def from_data(cls, app: "App", data: Data) -> Self:
        return cls(app, Sitting.from_data(data).game.root.position)

    def is_solved(self, puzzle: puzzles.Puzzle) -> bool:
        return str(puzzle.position) in self.progress.done

    def status(self) -> Status:
        solver, defender = side_name(self.solver), side_name(self.solver.opponent)
        headline = Keyed(f"puzzles.{self.stage}", side=solver)
        if self.stage == "solving":
            if self.node.parent:
                headline = Keyed("puzzles.keep_going")
            duty = turn_status(self.node).detail if self.node.position.checked else None
            only_one = self.shipped and not self.node.parent
            return Status(
                headline, duty or Keyed("puzzles.only_one" if only_one else "puzzles.any_win"), self.solver
            )
        if self.stage == "judging":
            return Status(headline, None, self.solver.opponent, "busy")
        if self.stage == "solved":
            return Status(
                headline,
                Keyed("puzzles.helped" if self._helped else "puzzles.well_done"),
                self.solver,
                "good",
            )
        answer = self.node.history()[self._last_choice.ply + 2 :]
        detail = Keyed(f"puzzles.{self.stage}_detail", side=defender, move=answer[0].move if answer else "")
        return Status(headline, detail, tone="bad")

    def backdrop(self) -> Scene:
        scene = super().backdrop()
        if self.stage == "refuted" and scene.trail and self.node.move != PASS:
            return scene._replace(routes=(Route(scene.trail, Ink.RED),))
        return scene

    def own_side(self) -> Side | None:
        return self.solver if self.stage in ("solving", "judging") else None

    def reason_to_wait(self) -> Text | None:
        return _REASONS_TO_WAIT.get(self.stage)

    def resume(self) -> None:
        if self.stage == "judging":
            self.app.computer.solve(self.node.position, self.unhurried(self._defend))
        elif self.stage == "solving" and must_pass(self.node):
            self.play(PASS)
        elif self.stage == "solving" and not (self.shipped or self.node.parent):
            self.app.computer.solve(self.node.position, lambda verdict, _: self._vet(verdict))

    def play(self, move: Move) -> None:
        self.interrupt()
        if not must_pass(self.node):
            self._last_choice = self.node
        self.go_to(self.node.play(move))
        if self.node.position.winner:
            self.stage = "solved"
            if self.shipped and not self._helped:
                self.progress.add(str(self.shipped.position))
            return
        self.stage = "judging"
        self.resume()

    def on_try_again(self, _: str) -> None:
        self.interrupt()
        self.stage = "solving"
        self.go_to(self._last_choice)
        self.resume()

    def on_restart(self, _: str) -> None:
        self.app.enter(Puzzle(self.app, self.game.root.position))

    def on_show_move(self, _: str) -> None:
        def show(verdict: str, move: Move) -> None:
            self._vet(verdict)
            if verdict == "win":
                self._helped = True
                self.hand.attempt(move)

        if self.stage == "solving":
            self.app.computer.solve(self.node.position, show)

    def on_next_puzzle(self, _: str) -> None:
        everything = puzzles.shipped()
        after = everything.index(self.shipped) + 1 if self.shipped else 0
        self.app.enter(Puzzle(self.app, self._unsolved(everything[after:] + everything[:after]).position))

    def on_grade(self, grade: str) -> None:
        graded = tuple(puzzle for puzzle in puzzles.shipped() if str(puzzle.grade) == grade)
        self.app.enter(Puzzle(self.app, self._unsolved(graded).position))

    def _unsolved(self, candidates: tuple[puzzles.Puzzle, ...]) -> puzzles.Puzzle:
        return next((puzzle for puzzle in candidates if not self.is_solved(puzzle)), candidates[0])

    def _vet(self, verdict: str) -> None:
        if verdict != "win":
            self.stage = "no_win"

    def _defend(self, verdict: str, defence: Move) -> None:
        """`verdict` is the defender's."""
        if verdict == "unknown":
            self.stage = "unproved"
            return
        self.stage = "solving" if verdict == "loss" else "refuted"
        self.go_to(self.node.play(defence))
        self.resume()
