"""Choosing an opponent, a side and the rules. The choices are settings, so the next game starts from them."""

from random import Random

from ebony_horse.board.screen import Controller
from ebony_horse.board.words import level_title
from ebony_horse.draw.markup import Child
from ebony_horse.features.play import words
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position
from ebony_horse.services.match import LEVELS, Match, computer, game_up_to
from ebony_horse.services.navigation import Navigator
from ebony_horse.services.settings import Settings
from ebony_horse.ui import icons
from ebony_horse.ui import words as ui_words
from ebony_horse.ui.controls import button, choice, note


class NewGame(Controller):
    def __init__(self, origin: Node | None, settings: Settings, navigator: Navigator, rng: Random) -> None:
        self.origin = origin
        self.settings = settings
        self._navigator = navigator
        self._rng = rng

    def begin(self) -> None:
        settings = self.settings
        usual = Position.quick_start() if settings.start.value == "quick" else Position.start()
        game = game_up_to(self.origin) if self.origin else Game(usual)
        own = {"black": Side.BLACK, "white": Side.WHITE}.get(
            settings.side.value, self._rng.choice(list(Side))
        )
        seats = (
            {own.opponent: computer(settings.level.value)} if settings.opponent.value == "computer" else {}
        )
        match = Match.between(game, seats)
        match.changed()
        self._navigator.open_match(match)


def content(dialog: NewGame) -> Child:
    settings = dialog.settings
    opponent, level, side, start = settings.opponent, settings.level, settings.side, settings.start
    against_computer = [
        choice(
            level_title(level.value), {number: str(number) for number in LEVELS}, level.value, level.choose
        ),
        choice(words.SIDE, words.SIDES, side.value, side.choose),
    ]
    starts = [choice(words.RULES, words.STARTS, start.value, start.choose), note(words.ABOUT[start.value])]
    return [
        choice(ui_words.OPPONENT, words.OPPONENTS, opponent.value, opponent.choose),
        against_computer if opponent.value == "computer" else None,
        note(words.FROM_HERE) if dialog.origin else starts,
        button(words.BEGIN, dialog.begin, icons.PLAY, style="primary large sticky"),
    ]
