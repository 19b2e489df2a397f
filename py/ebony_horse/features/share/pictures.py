"""The Picture tab: the board, or some of its moves, as PNG, SVG or GIF."""

from functools import partial
from typing import Literal, TypeAlias

from ebony_horse.draw.animation import animation
from ebony_horse.draw.drawings import with_drawing
from ebony_horse.draw.film import Film
from ebony_horse.draw.reel import Reel, Step, reel_of_figure, reel_of_line
from ebony_horse.draw.sheet import Sheet
from ebony_horse.draw.words import GAME
from ebony_horse.features.share import words
from ebony_horse.features.share.gif import GifMaking
from ebony_horse.features.share.subject import Subject
from ebony_horse.services.ports import Platform
from ebony_horse.text import Language, Text

Shows: TypeAlias = Literal["board", "arrows", "move", "stretch", "game"]

_STEPS_IN_PREVIEW = 4


class Pictures:
    def __init__(self, subject: Subject, platform: Platform, language: Language) -> None:
        node = subject.node
        self.line = [*node.history(), *node.line()[1:]]
        self.options: list[Shows] = ["board"]
        if with_drawing(subject.board, node.drawing).routes:
            self.options.append("arrows")
        if node.move:
            self.options.append("move")
        self.shows = self.options[min(1, len(self.options) - 1)]
        if len(self.line) > 1:
            self.options += ["stretch", "game"]
        self.last = node.ply or len(self.line) - 1
        self.first = max(1, self.last - 3)
        self.coordinates = True
        self.is_paused = False
        self.making: GifMaking | None = None
        self.outcome: Text | None = None
        self._subject = subject
        self._platform = platform
        self._language = language
        self._previews: dict[object, str] = {}

    def reel(self) -> Reel:
        game, node, board, _ = self._subject
        if self.shows == "board":
            reel = Reel((Step(with_drawing(board, node.drawing), caption=node.drawing.caption),))
        elif self.shows == "arrows":
            reel = reel_of_figure(board, node.drawing)
        else:
            first, last = self._turns()
            reel = reel_of_line(game, self.line[first - 1 : last + 1], board.view)
        return reel.showing(coordinates=self.coordinates)

    def preview(self) -> str:
        """An SVG file. Of many moves it has only the first few, to be quick."""
        is_still = self.is_paused or self.making is not None  # moving would slow the making
        choices = self.shows, self.first, self.last, self.coordinates, is_still
        if choices not in self._previews:
            reel = self.reel()
            opening = reel if self.shows == "arrows" else reel._replace(steps=reel.steps[:_STEPS_IN_PREVIEW])
            self._previews = {choices: self._still() if is_still else animation(opening, "")}
        return self._previews[choices]

    def choose_shows(self, shows: Shows) -> None:
        self.shows, self.outcome = shows, None

    def choose_first(self, ply: int) -> None:
        self.first, self.last = ply, max(ply, self.last)

    def choose_last(self, ply: int) -> None:
        self.first, self.last = min(ply, self.first), ply

    def show_coordinates(self, shown: bool) -> None:
        self.coordinates = shown

    def toggle_preview(self) -> None:
        self.is_paused = not self.is_paused

    def save_gif(self) -> None:
        name = self._name("gif")
        self.outcome = None
        self.making = GifMaking(Film(self.reel()), name, self._platform, partial(self._hear_gif, name))

    def cancel(self) -> None:
        self.making, self.outcome = None, words.CANCELLED

    def save_svg(self) -> None:
        self._platform.download(self._name("svg"), animation(self.reel(), self._title()))

    def save_png(self) -> None:
        self._platform.download_png(self._name("png"), self._still())

    def copy_image(self) -> None:
        self.outcome = None
        self._platform.copy_png(self._still(), self._hear_copied)

    def _turns(self) -> tuple[int, int]:
        ply = self._subject.node.ply
        ranges = {"move": (ply, ply), "stretch": (self.first, self.last), "game": (1, len(self.line) - 1)}
        return ranges[self.shows]

    def _still(self) -> str:
        """The figure with its arrows, or else where the moves end."""
        reel = self.reel()
        step = reel.steps[0 if self.shows == "arrows" else -1]
        return Sheet(reel._replace(steps=(step,)), self._title()).still(step)

    def _title(self) -> str:
        return self._subject.node.drawing.caption or self._subject.players or GAME.render(self._language)

    def _name(self, extension: str) -> str:
        subject = self._subject
        game, node = subject.game, subject.node
        if self.shows in ("board", "arrows"):
            flights = " ".join(f"{arrow.origin} {arrow.target}" for arrow in node.drawing.arrows[:3])
            what = subject.caption_or(flights or (f"after {node.move}" if node.move else "figure"))
        elif self.shows == "move":
            what = f"move {game.move_number(node)} {node.move}"
        else:
            first, last = (game.move_number(self.line[ply]) for ply in self._turns())
            what = f"moves {first} to {last}"
        return subject.file_name(what, extension)

    def _hear_gif(self, name: str, made: bool) -> None:
        self.making, self.outcome = None, words.made(name) if made else words.GIF_FAILED

    def _hear_copied(self, copied: bool) -> None:
        self.outcome = words.COPIED if copied else words.IMAGE_NOT_COPIED
