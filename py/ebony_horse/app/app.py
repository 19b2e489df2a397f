"""The whole state of the page. An event becomes an action, and the action changes this."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from ebony_horse.app.computer import Computer
from ebony_horse.app.dialogs.base import Dialog
from ebony_horse.app.modes.base import Mode
from ebony_horse.app.modes.play import Play
from ebony_horse.app.notices import Notice, Notices
from ebony_horse.app.ports import Data, Platform
from ebony_horse.app.settings import Settings
from ebony_horse.app.shelf import Shelf
from ebony_horse.app.store import VERSION, Store
from ebony_horse.links.link import MODES, Link, read_link
from ebony_horse.rules.position import format_cells
from ebony_horse.text import Language, Text
from ebony_horse.text.keyed import Keyed

_MODES = (*MODES, "edit")


class App:
    def __init__(self, platform: Platform, language: Language, embedded: bool = False) -> None:
        self.platform = platform
        self.language = language
        self.embedded = embedded
        self.visible = True
        self.notices = Notices()
        self.announcement: Text | None = None
        self.store = Store(None if embedded else platform.storage, self._storage_refused)
        self.settings = Settings(self.store)
        self.shelf = Shelf(self.store, platform)
        self.computer = Computer(platform, self._computer_broke)
        self.mode: Mode = Play.from_link(self, Link())
        self.dialog: Dialog | None = None
        self._from_link = False
        self._storage_warned = False
        self._apply_update: Callable[[], None] | None = None

    def dispatch(self, action: str, value: str = "") -> None:
        """Nothing happens if nobody takes the action: its control may have just left the screen."""
        if handler := self.handler_of(action):
            handler(value)

    def handler_of(self, action: str) -> Callable[[str], None] | None:
        name = "on_" + action.replace("-", "_")
        takers = (self.dialog, self.mode, self.mode.hand, self)
        return next((getattr(taker, name) for taker in takers if hasattr(taker, name)), None)

    def visit(self, fragment: str, remembered: Data | None = None) -> None:
        """Open an address. `remembered` is what this tab was doing there before a reload."""
        if remembered and self._resume_tab(remembered):
            return
        link, problems = read_link(fragment)
        self.language = link.lang or self.language
        interrupted = isinstance(self.mode, Play) and self.mode.sitting.id and not self.mode.game.outcome
        if link._replace(lang=None, view=None) != Link() or not self.open_current():
            self.enter(mode_class(link.mode).from_link(self, link), from_link=True)
            if interrupted and not self.embedded:
                self.notices.post(
                    Notice(Keyed("page.game_kept"), False, "open-my-games", Keyed("page.my_games"))
                )
        for problem in problems:
            self.notices.post(Notice(problem))

    def open_current(self) -> bool:
        return self.open_saved(self.shelf.current)

    def open_saved(self, game_id: str) -> bool:
        data = self.shelf.read(game_id)
        if data and self._restore(data):
            return True
        if data:
            self.shelf.set_aside(game_id)
        if data or self.shelf.exists(game_id):
            self.notices.post(
                Notice(Keyed("page.unreadable"), True, "open-my-games", Keyed("page.my_games"), lasting=True)
            )
        return False

    def enter(self, mode: Mode, from_link: bool = False) -> None:
        self.mode.interrupt()
        self.mode, self.dialog, self._from_link = mode, None, from_link
        self.notices.keep_only_lasting()
        self.remember()
        mode.resume()

    def save(self) -> None:
        """Keep the game on the board, which has changed."""
        sitting, playing = self.mode.sitting, isinstance(self.mode, Play)
        self.notices.withdraw("open-my-games")
        self.notices.withdraw("keep")
        if self.shelf.save(sitting, "play" if playing else "replay"):
            self.notices.post(Notice(Keyed("page.forked"), urgent=False))
        if playing:
            self.shelf.make_current(sitting.id)
        self.remember()

    def remember(self) -> None:
        """Let a reload find this tab as it is. The loader reads `lang`, `poster` and `view`."""
        if not self.embedded:
            self.platform.remember(self._tab_state(), keep_link=self._from_link)

    def say(self, text: Text) -> None:
        """For screen readers."""
        self.announcement = text

    def open_dialog(self, name: str) -> Any:
        self.on_close()
        module = import_module(f"ebony_horse.app.dialogs.{name}")
        self.dialog = getattr(module, name.title().replace("_", ""))(self)
        return self.dialog

    def set_visible(self, visible: bool) -> None:
        if visible != self.visible:
            self.visible = visible
            self.mode.seen_or_hidden()

    def offer_update(self, apply: Callable[[], None]) -> None:
        self._apply_update = apply
        self.notices.post(
            Notice(Keyed("page.update_ready"), False, "update", Keyed("page.update"), lasting=True)
        )

    def report_fault(self) -> None:
        self.notices.post(Notice(Keyed("page.fault"), True, "reload", Keyed("page.reload"), lasting=True))

    def on_open(self, name: str) -> None:
        self.open_dialog(name)

    def on_open_my_games(self, _: str) -> None:
        self.notices.withdraw("open-my-games")
        self.open_dialog("my_games")

    def on_close(self, _: str = "") -> None:
        dialog, self.dialog = self.dialog, None
        if dialog:
            dialog.closed()

    def on_mode(self, name: str) -> None:
        if name == "play":
            self.on_resume_play()
        else:
            self.enter(mode_class(name).from_link(self, Link()))

    def on_resume_play(self, _: str = "") -> None:
        """The unfinished game if it is not on the board already; otherwise a new one."""
        summary = (self.shelf.read(self.shelf.current) or {}).get("summary")
        unfinished = isinstance(summary, dict) and not summary.get("winner")
        if isinstance(self.mode, Play) or not (unfinished and self.open_current()):
            self.open_dialog("new_game")

    def on_analyse(self, _: str) -> None:
        self.enter(mode_class("analyse").of(self.mode))

    def on_review(self, _: str) -> None:
        self.on_analyse("")
        self.dispatch("start-review")

    def on_edit(self, _: str) -> None:
        self.enter(mode_class("edit").of(self.mode))

    def on_language(self, language: str) -> None:
        self.language = "ja" if language == "ja" else "en"
        self.settings["language"] = self.language
        self.remember()

    def on_theme(self, theme: str) -> None:
        self.settings["theme"] = theme

    def on_sound(self, sound: str) -> None:
        self.settings["sound"] = sound

    def on_dismiss(self, index: str) -> None:
        del self.notices[int(index) : int(index) + 1]

    def on_wake_computer(self, _: str) -> None:
        self.notices.withdraw("wake-computer")
        self.computer.try_again()

    def on_update(self, _: str) -> None:
        if self._apply_update:
            self._apply_update()

    def on_reload(self, _: str) -> None:
        self.platform.reload()

    def _tab_state(self) -> Data:
        if isinstance(self.mode, Play) and self.mode.welcome:
            return {"lang": self.language}
        poster = format_cells(self.mode.backdrop().cells)
        return self.mode.to_data() | {"version": VERSION, "lang": self.language, "poster": poster}

    def _resume_tab(self, state: Data) -> bool:
        if state.get("version") != VERSION:
            return False
        stored = self.shelf.read(str(state.get("id"))) or {}
        # The tab's own note is written less often than the game, and another tab may have played on.
        newer = isinstance(stored.get("updated"), float | int) and stored["updated"] > state.get("updated", 0)
        return self._restore(state | stored | {"mode": state.get("mode")} if newer else state, from_link=True)

    def _restore(self, data: Data, from_link: bool = False) -> bool:
        if data.get("mode") not in _MODES:
            return False
        try:
            mode = mode_class(data["mode"]).from_data(self, data)
        except ValueError:
            return False
        self.enter(mode, from_link)
        return True

    def _storage_refused(self) -> None:
        if not self._storage_warned:
            self._storage_warned = True
            self.notices.post(Notice(Keyed("page.not_saved"), lasting=True))

    def _computer_broke(self) -> None:
        self.notices.post(Notice(Keyed("page.computer_broke"), True, "wake-computer", Keyed("page.retry")))


def mode_class(name: str) -> Any:
    return getattr(import_module(f"ebony_horse.app.modes.{name}"), name.title())
