"""Choosing an opponent, a side and the rules."""

import random

from ebony_horse.app.dialogs.base import Dialog
from ebony_horse.app.modes.play import Play
from ebony_horse.app.sitting import game_up_to
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position


class NewGame(Dialog):
    """The choices are settings, so the next game starts from the same ones."""

    name = "new_game"
    origin: Node | None = None  # the position to play on from, in place of the usual start

    def on_choose_opponent(self, value: str) -> None:
        self.app.settings["opponent"] = value

    def on_choose_level(self, value: str) -> None:
        self.app.settings["level"] = value

    def on_choose_side(self, value: str) -> None:
        self.app.settings["side"] = value

    def on_choose_rules(self, value: str) -> None:
        self.app.settings["rules"] = value

    def on_begin(self, _: str) -> None:
        settings = self.app.settings
        usual = Position.quick_start() if settings["rules"] == "quick" else Position.start()
        game = game_up_to(self.origin) if self.origin else Game(usual)
        levels: dict[Side, int | None] = {}
        if settings["opponent"] == "computer":
            either = random.Random(self.app.platform.new_id()).choice(list(Side))
            own = {"black": Side.BLACK, "white": Side.WHITE}.get(settings["side"], either)
            levels[own.opponent] = int(settings["level"])
        self.app.enter(Play.between(self.app, game, levels))
