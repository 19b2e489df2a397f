"""The games on this device, and the score against each level."""

import json
from typing import TYPE_CHECKING

from ebony_horse.app.dialogs.base import Paged
from ebony_horse.app.ports import Data
from ebony_horse.records.writer import join_records

if TYPE_CHECKING:
    from ebony_horse.app.app import App


class MyGames(Paged):
    name = "my_games"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.deleted: Data | None = None
        self._refresh()

    def on_open_game(self, game_id: str) -> None:
        if self.app.open_saved(game_id):
            if self.app.mode.name == "play":
                self.app.shelf.make_current(game_id)
        else:
            self._refresh()

    def on_delete_game(self, game_id: str) -> None:
        self.deleted = self.app.shelf.read(game_id)
        self.app.shelf.remove(game_id)
        self._refresh()

    def on_restore_game(self, _: str) -> None:
        if self.deleted:
            self.app.shelf.put_back(self.deleted)
        self.deleted = None
        self._refresh()

    def on_export_all(self, _: str) -> None:
        records = join_records(entry.record for entry in reversed(self.entries))
        self.app.platform.download("ebony-horse-games.ehg", records)

    def on_export_unreadable(self, _: str) -> None:
        text = json.dumps(self.unreadable, ensure_ascii=False, indent=1)
        self.app.platform.download("ebony-horse-set-aside.json", text)

    def _refresh(self) -> None:
        self.entries = self.app.shelf.entries()
        self.unreadable = self.app.store.unreadable()
