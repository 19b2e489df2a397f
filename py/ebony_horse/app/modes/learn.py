"""Short lessons in which the learner makes the move."""

from typing import TYPE_CHECKING, Self

from ebony_horse.app.hand import Refusal
from ebony_horse.app.lessons import LESSONS, Lesson, Task
from ebony_horse.app.modes.base import Mode
from ebony_horse.app.modes.play import Play
from ebony_horse.app.narration import Status
from ebony_horse.app.ports import Data
from ebony_horse.app.sitting import Sitting
from ebony_horse.app.store import Progress
from ebony_horse.draw.scene import Ink, Mark, Route, Scene
from ebony_horse.links.link import Link
from ebony_horse.rules.game import Game
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position, contacts, flight_of
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App


class Learn(Mode):
    name = "learn"

    def __init__(self, app: "App", index: int | None = None) -> None:
        """By default it opens the first lesson that has not been finished."""
        self.progress = Progress(app.store, "lessons")
        waiting = (number for number, lesson in enumerate(LESSONS) if lesson.name not in self.progress.done)
        self.index = next(waiting, 0) if index is None else index
        super().__init__(app, Sitting(Game(Position.parse(self.lesson.start))))
        self._tasks = list(self.lesson.tasks)
        self._missed = False
        if self.lesson.opening:
            self.sitting.cursor = self.node.play(Move.parse(self.lesson.opening))
            self.present([self.node], animated=True)

    @classmethod
    def from_link(cls, app: "App", link: Link) -> Self:
        return cls(app)

    @classmethod
    def from_data(cls, app: "App", data: Data) -> Self:
        names = [lesson.name for lesson in LESSONS]
        return cls(app, names.index(data["lesson"]) if data.get("lesson") in names else None)

    def to_data(self) -> Data:
        return {"mode": self.name, "lesson": self.lesson.name}

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.index]

    @property
    def task(self) -> Task | None:
        """None once the lesson is finished."""
        return self._tasks[0] if self._tasks else None

    @property
    def is_last(self) -> bool:
        return self.lesson is LESSONS[-1]

    def status(self) -> Status:
        title = Keyed(f"lessons.{self.lesson.name}_title")
        headline = Keyed("lessons.heading", number=self.index + 1, count=len(LESSONS), title=title)
        if self.task:
            return Status(headline, Keyed(f"lessons.{self.task.name}_ask"))
        return Status(
            Keyed("lessons.finished", title=title), Keyed(f"lessons.{self.lesson.name}_done"), tone="good"
        )

    def backdrop(self) -> Scene:
        scene = super().backdrop()
        if not self.task:
            shown = scene.trail if self.node.position.turn is Side.WHITE else None
            return scene._replace(routes=(Route(shown),) if shown and shown.reflections else ())
        example = Move.parse(self.task.example)
        if self.lesson.opening and scene.moved:  # the lesson is about the pieces that White's move touched
            return scene._replace(
                marks=tuple(
                    Mark(square, Ink.RED)
                    for square in contacts(scene.cells, scene.moved)
                    if square not in scene.checked
                )
            )
        if self.reason_to_wait() or not example.origin:
            return scene
        flight = flight_of(self.node.position, example) if self._missed else None
        routes = (Route(flight, Ink.CYAN),) if flight else ()
        return scene._replace(marks=(Mark(example.origin, Ink.CYAN),), routes=routes)

    def own_side(self) -> Side | None:
        return Side.BLACK if self.task else None

    def reason_to_wait(self) -> Text | None:
        if not self.task:
            return Keyed("lessons.go_on")
        return Keyed("lessons.wait") if self.node.position.turn is Side.WHITE else None

    def play(self, move: Move) -> None:
        task = self._tasks[0]
        self._missed = not task.accepts(self.node.position, move)
        if self._missed:
            self.hand.refusal = Refusal(Keyed(f"lessons.{task.name}_hint"))
            return
        self.go_to(self.node.play(move))
        if task.reply:
            self.resume()
        else:
            self._complete_task()

    def resume(self) -> None:
        if self.task and self.task.reply and self.node.position.turn is Side.WHITE:
            self.unhurried(self._answer)(Move.parse(self.task.reply))

    def on_lesson(self, index: str) -> None:
        self.app.enter(Learn(self.app, int(index)))

    def on_first_game(self, _: str) -> None:
        self.app.enter(Play.between(self.app, Game(Position.quick_start()), {Side.WHITE: 1}))

    def _answer(self, reply: Move) -> None:
        self.go_to(self.node.play(reply))
        self._complete_task()

    def _complete_task(self) -> None:
        del self._tasks[0]
        if not self._tasks:
            self.progress.add(self.lesson.name)
