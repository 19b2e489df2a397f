"""The game on the board as a link, an embed, a picture or a record."""

from typing import TYPE_CHECKING

from ebony_horse.app.addresses import address_of, snippet
from ebony_horse.app.dialogs.base import Dialog
from ebony_horse.app.figure import Figure
from ebony_horse.app.modes.edit import Edit
from ebony_horse.app.modes.play import Play
from ebony_horse.app.narration import sentence
from ebony_horse.app.players import NAME_TAGS
from ebony_horse.app.sitting import game_up_to
from ebony_horse.draw.board import picture
from ebony_horse.draw.scene import Ink, Scene, scene_after, scene_of
from ebony_horse.links.link import Link
from ebony_horse.links.reach import is_local
from ebony_horse.records.writer import write_game
from ebony_horse.rules.errors import EbonyHorseError
from ebony_horse.rules.game import Game
from ebony_horse.rules.geometry import Square
from ebony_horse.rules.pieces import Side
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App

TABS = ("link", "embed", "picture", "record")
KINDS = {
    "link": ("reply", "replay", "position", "puzzle"),
    "embed": ("computer", "position", "replay", "puzzle"),
}


class Share(Dialog):
    name = "share"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        mode = app.mode
        self._sitting = mode.sitting.copy()  # the computer may move while the dialog is open
        scene = mode.backdrop()
        if not (
            mode.figure and (mode.figure.scene.cells, mode.figure.scene.view) == (scene.cells, scene.view)
        ):
            mode.figure = Figure(scene)
        self.figure = mode.figure
        self.tabs = ("picture",) if isinstance(mode, Edit) and mode.fault else TABS
        self.tab = self.tabs[0]
        self.level = 2
        self.copied: bool | None = None
        self._proof = ""  # the solver's verdict, or "working"
        self._interrupted = False
        self._kinds = {"link": "position", "embed": "computer"}
        if mode.name == "puzzle":
            self._sitting.cursor = self._sitting.game.root
            self._kinds = dict.fromkeys(KINDS, "puzzle")
            self._proof = "win" if getattr(mode, "shipped", None) else ""
        elif self._sitting.game.root.children:
            self._kinds = dict.fromkeys(KINDS, "replay")
            if isinstance(mode, Play) and not mode.game.outcome and len(mode.people) == 2:
                self._kinds["link"] = "reply"
        self._prove_if_needed()

    @property
    def kind(self) -> str:
        return self._kinds.get(self.tab, "")

    @property
    def is_local(self) -> bool:
        return self.tab in KINDS and is_local(self.app.platform.site)

    @property
    def is_proving(self) -> bool:
        return self.kind == "puzzle" and self._proof == "working" and not self.app.computer.broken

    def preview(self) -> Scene:
        """What whoever gets it sees first."""
        if self.tab == "picture":
            return self.figure.draft()
        cursor, view = self._sitting.cursor, self._view()
        if self.kind == "replay" and not self._replay_ply():
            return scene_of(self._sitting.game.root.position, view)
        return (
            scene_after(cursor, view)
            if self.kind in ("reply", "replay", "")
            else scene_of(cursor.position, view)
        )

    def text(self) -> str | Text:
        """What there is to copy, or else why there is nothing."""
        if self.tab == "record":
            return write_game(self._sitting.game)
        if self.kind == "computer" and self._sitting.cursor.position.winner:
            return Keyed("board.game_over")
        if self.kind == "puzzle" and self._proof == "working" and not self.is_proving:
            return Keyed("page.computer_broke")
        if self.kind == "puzzle" and self._proof != "win":
            return Keyed(f"share.proof_{self._proof}")
        site = self.app.platform.site
        try:
            if self.tab == "link":
                return address_of(site, self._link())
            return snippet(
                site, self._link()._replace(poster=self.preview().cells), self._title(), self.app.language
            )
        except EbonyHorseError as error:
            return sentence(error)

    def closed(self) -> None:
        if self._interrupted:
            self.app.mode.interrupt()
            self.app.mode.resume()

    def on_tab(self, tab: str) -> None:
        self.tab, self.copied = tab, None
        self._prove_if_needed()

    def on_kind(self, kind: str) -> None:
        self._kinds[self.tab], self.copied = kind, None
        self._prove_if_needed()

    def on_level(self, level: str) -> None:
        self.level, self.copied = int(level), None

    def on_copy(self, _: str) -> None:
        def done(copied: bool) -> None:
            self.copied = copied

        if isinstance(text := self.text(), str):
            self.app.platform.copy(text, done)

    def on_save_record(self, _: str) -> None:
        self.app.platform.download("ebony-horse.ehg", write_game(self._sitting.game))

    def on_save_picture(self, extension: str) -> None:
        platform = self.app.platform
        save = platform.download_png if extension == "png" else platform.download
        save(f"ebony-horse.{extension}", picture(self.figure.scene, self._title(), self.app.language))

    def on_draw(self, square: str) -> None:
        self.figure.press(Square.parse(square))

    def on_drawing_tool(self, tool: str) -> None:
        self.figure.choose_tool(tool)

    def on_ink(self, name: str) -> None:
        self.figure.ink = Ink[name]

    def on_coordinates(self, shown: str) -> None:
        self.figure.scene = self.figure.scene._replace(coordinates=bool(shown))

    def on_clear_drawing(self, _: str) -> None:
        self.figure.clear()

    def _view(self) -> Side:
        """Whoever is to make the next move sits on that side."""
        moves_next = self.kind in ("reply", "computer", "puzzle")
        return self._sitting.cursor.position.turn if moves_next else self._sitting.view

    def _replay_ply(self) -> int | None:
        """A link opens where the author is, if that is on the main line. An embed starts at the start."""
        cursor = self._sitting.cursor
        return cursor.ply if self.tab == "link" and cursor.parent and not any(cursor.path()) else None

    def _link(self) -> Link:
        game, cursor = self._sitting.game, self._sitting.cursor
        link = Link(Game(cursor.position), view=Side.WHITE if self._view() is Side.WHITE else None)
        match self.kind:
            case "reply":
                return link._replace(game=game_up_to(cursor))
            case "replay":
                return link._replace(game=game, ply=self._replay_ply(), mode="replay")
            case "computer" if cursor.position.turn is Side.BLACK:
                return link._replace(white=self.level)
            case "computer":
                return link._replace(black=self.level)
            case "puzzle":
                return link._replace(mode="puzzle")
        return link

    def _title(self) -> Text:
        names = [self._sitting.game.tags.get(tag) for tag in NAME_TAGS.values()]
        if all(names) and self.kind in ("replay", ""):
            return Keyed("share.title_players", black=names[0], white=names[1])
        return Keyed(f"share.title_{self.kind}" if self.tab == "embed" else "page.title")

    def _prove_if_needed(self) -> None:
        if self.kind != "puzzle" or self._proof:
            return
        position = self._sitting.cursor.position
        self._proof = "loss" if position.winner else "working"
        if not position.winner:
            # There is one engine, so the mode waits until the dialog has closed.
            self._interrupted = True
            self.app.mode.interrupt()
            self.app.computer.solve(position, lambda verdict, _: setattr(self, "_proof", verdict))
