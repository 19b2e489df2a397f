"""Reading a record that was pasted, chosen or dropped. A refusal leaves everything as it was."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ebony_horse.app.dialogs.base import Paged
from ebony_horse.app.modes.replay import Replay
from ebony_horse.app.notices import Notice
from ebony_horse.app.players import people
from ebony_horse.app.sitting import Sitting
from ebony_horse.records.encoding import decode
from ebony_horse.records.reader import ReadGame, iter_games
from ebony_horse.records.writer import write_game
from ebony_horse.rules.errors import EbonyHorseError, explain
from ebony_horse.rules.game import Game
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App

# A big file is handled in slices this long, so that the page goes on answering.
_SECONDS_A_SLICE = 0.04


class ImportGames(Paged):
    name = "import_games"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.pasted = ""
        self.games: list[Sitting] = []
        self.refusal: Text | None = None
        self.progress: Text | None = None
        self.notes: list[Text] = []

    def on_paste(self, text: str) -> None:
        self.pasted, self.refusal = text, None

    def on_read(self, _: str) -> None:
        self._in_slices(self._read(lambda: self.pasted))

    def read_bytes(self, data: bytes) -> None:
        self._in_slices(self._read(lambda: decode(data)))

    def refuse_unreadable(self) -> None:
        self.refusal = Keyed("games.unreadable_file")

    def on_open_game(self, index: str) -> None:
        mode = Replay(self.app, self.games[int(index)])
        mode.companions = self.games
        self.app.enter(mode)

    def on_keep_all(self, _: str) -> None:
        self._in_slices(self._keep_all())

    def _read(self, text: Callable[[], str]) -> Iterator[Text]:
        read: list[ReadGame] = []
        for game in iter_games(text()):
            read.append(game)
            yield Keyed("games.reading", count=len(read))
        self.games = [Sitting(game) for game, _ in read]
        self.notes = list(dict.fromkeys(note for _, notes in read for note in notes))
        if len(self.games) == 1:
            self.on_open_game("0")
            self.app.notices.post(Notice(Keyed("games.opened"), False, "keep", Keyed("study.keep")))
            for note in self.notes:
                self.app.notices.post(Notice(note, urgent=False))

    def _keep_all(self) -> Iterator[Text]:
        """Importing the same file twice adds nothing, but games that are alike within it all count."""
        kept = Counter(entry.record for entry in self.app.shelf.entries())
        for count, sitting in enumerate(self.games):
            record = write_game(sitting.game)
            kept[record] -= 1
            if kept[record] < 0:
                self.app.shelf.save(sitting, "play" if _was_played(sitting.game) else "replay")
            yield Keyed("games.keeping", count=count + 1)
        self.app.open_dialog("my_games")

    def _in_slices(self, work: Iterator[Text]) -> None:
        if not self.is_open:
            return
        platform = self.app.platform
        deadline = platform.now() + _SECONDS_A_SLICE
        self.refusal = None
        try:
            for progress in work:
                if platform.now() > deadline:
                    self.progress = progress
                    platform.later(0, lambda: self._in_slices(work))
                    return
        except EbonyHorseError as error:
            self.refusal = explain(error)
        self.progress = None


def _was_played(game: Game) -> bool:
    """Whether it should reopen as a game, and not as a record to study."""
    annotated = any(node.comment or node.preface for node in game.root.walk())
    return len(people(game.tags)) < 2 or not (game.outcome or annotated)
