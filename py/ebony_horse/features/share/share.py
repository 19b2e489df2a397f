from functools import cached_property
from typing import Literal, TypeAlias

from ebony_horse.board.narration import sentence
from ebony_horse.board.screen import Controller, Screen
from ebony_horse.board.words import GAME_OVER
from ebony_horse.coach.puzzles import SOLVE_NODES, puzzle_at
from ebony_horse.draw.board import picture
from ebony_horse.draw.scene import Scene, scene_after, scene_of
from ebony_horse.engine.limits import Limit
from ebony_horse.features.share import words
from ebony_horse.features.share.addresses import address_of, snippet
from ebony_horse.features.share.figure import Figure
from ebony_horse.links.link import Link
from ebony_horse.records.writer import write_game
from ebony_horse.rules.errors import EbonyHorseError
from ebony_horse.rules.game import Game
from ebony_horse.rules.pieces import Side
from ebony_horse.services.backups import labelled_record
from ebony_horse.services.engine import Answer, Job, Verdict
from ebony_horse.services.match import NAME_TAGS, copy_of, game_up_to
from ebony_horse.services.navigation import ShareTab
from ebony_horse.services.ports import Platform
from ebony_horse.text import Language, Text
from ebony_horse.ui.words import TITLE

Opens: TypeAlias = Literal["reply", "replay", "position", "computer", "puzzle"]

_TITLES: dict[Opens | None, Text] = {
    "replay": words.TITLE_REPLAY,
    "position": words.TITLE_POSITION,
    "computer": words.TITLE_COMPUTER,
    "puzzle": words.TITLE_PUZZLE,
}


class Share(Controller):
    def __init__(self, screen: Screen, tab: ShareTab, platform: Platform, language: Language) -> None:
        match, cursor = screen.match, screen.cursor
        self.site = platform.site
        self.figure = Figure(screen.scene())
        self.is_figure = screen.position_text() != str(cursor.node.position)  # and so no position
        self.tab = "picture" if self.is_figure else tab
        self.level = 2
        self.copied: bool | None = None
        self._platform = platform
        self._language = language
        self._game = copy_of(cursor.game)  # the computer may move while the dialog is open
        self._node = self._game.root if screen.mode == "puzzle" else self._game.follow(cursor.node.path())
        self._view = cursor.view
        self._kind = match.kind if match else "replay"
        self._proof: Verdict | None = "loss" if self._node.position.winner else None
        self._opens: dict[ShareTab, Opens] = {"link": "position", "embed": "computer"}
        if screen.mode == "puzzle":
            self._opens = {"link": "puzzle", "embed": "puzzle"}
            self._proof = "win" if puzzle_at(self._node.position) else self._proof
        elif self._game.root.children:
            awaits_reply = match and match.kind == "play" and len(match.here) == 2 and not self._game.outcome
            self._opens = {"link": "reply" if awaits_reply else "replay", "embed": "replay"}

    @property
    def opens(self) -> Opens | None:
        return self._opens.get(self.tab)

    @cached_property
    def record(self) -> str:
        return labelled_record(write_game(self._game), self._kind, self._view)

    def job(self) -> Job | None:
        if self.opens != "puzzle" or self._proof:
            return None
        return Job(self._node.position, Limit(nodes=SOLVE_NODES, solve=True), self._hear_proof)

    def preview(self) -> Scene:
        """What whoever gets it sees first."""
        if self.tab == "picture":
            return self.figure.draft()
        if self.opens == "replay" and not self._replay_ply():
            return scene_of(self._game.root.position, self._seen_by())
        if self.opens in ("reply", "replay", None):
            return scene_after(self._node, self._seen_by())
        return scene_of(self._node.position, self._seen_by())

    def text(self) -> str | Text:
        """What there is to copy, or else why there is nothing."""
        if self.tab == "record":
            return self.record
        if self.opens == "computer" and self._node.position.winner:
            return GAME_OVER
        if self.opens == "puzzle" and self._proof != "win":
            return {None: words.PROOF_WORKING, "loss": words.PROOF_LOSS}.get(self._proof, words.PROOF_UNKNOWN)
        try:
            if self.tab == "link":
                return address_of(self.site, self._link())
            link = self._link()._replace(poster=self.preview().cells)
            return snippet(self.site, link, self._title(), self._language)
        except EbonyHorseError as error:
            return sentence(error)

    def choose_tab(self, tab: ShareTab) -> None:
        self.tab, self.copied = tab, None

    def choose_opens(self, opens: Opens) -> None:
        self._opens[self.tab], self.copied = opens, None

    def choose_level(self, level: int) -> None:
        self.level, self.copied = level, None

    def copy(self, text: str) -> None:
        def done(copied: bool) -> None:
            self.copied = copied

        self._platform.copy(text, done)

    def save_record(self) -> None:
        self._platform.download("ebony-horse.ehg", self.record)

    def save_svg(self) -> None:
        self._platform.download("ebony-horse.svg", picture(self.figure.scene, self._title(), self._language))

    def save_png(self) -> None:
        self._platform.download_png(
            "ebony-horse.png", picture(self.figure.scene, self._title(), self._language)
        )

    def _hear_proof(self, answer: Answer) -> None:
        self._proof = answer.verdict

    def _seen_by(self) -> Side:
        """Whoever is to make the next move sits on that side."""
        return self._node.position.turn if self.opens in ("reply", "computer", "puzzle") else self._view

    def _replay_ply(self) -> int | None:
        """A link opens where the author is, if that is on the main line. An embed starts at the start."""
        node = self._node
        return node.ply if self.tab == "link" and node.parent and not any(node.path()) else None

    def _link(self) -> Link:
        node = self._node
        link = Link(Game(node.position), view=Side.WHITE if self._seen_by() is Side.WHITE else None)
        match self.opens:
            case "reply":
                return link._replace(game=game_up_to(node))
            case "replay":
                return link._replace(game=self._game, ply=self._replay_ply(), mode="replay")
            case "computer" if node.position.turn is Side.BLACK:
                return link._replace(white=self.level)
            case "computer":
                return link._replace(black=self.level)
            case "puzzle":
                return link._replace(mode="puzzle")
        return link

    def _title(self) -> Text:
        black, white = (self._game.tags.get(tag) for tag in NAME_TAGS.values())
        if black and white and self.opens in ("replay", None):
            return words.title_players(black, white)
        return _TITLES.get(self.opens, TITLE)
