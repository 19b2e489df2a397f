from ebony_horse.board.narration import turn_status
from ebony_horse.board.screen import Panel
from ebony_horse.draw.markup import Action, Element, element
from ebony_horse.features.home.home import Home
from ebony_horse.ui import icons, words
from ebony_horse.ui.controls import button


def panel(home: Home) -> Panel:
    greeting = welcome(home.navigator.new_game, home.navigator.learn)
    return Panel(turn_status(home.cursor.node, yours=True) if home.hand.refusal else greeting, None)


def welcome(play: Action, learn: Action) -> Element:
    choices = [
        button(words.PLAY, play, icons.PLAY, style="primary large", hook="play"),
        button(words.LEARN, learn, icons.LEARN, style="large", hook="learn"),
    ]
    return element(
        "div",
        element("h2", words.TAGLINE),
        element("p", words.GOAL),
        element("div", choices, class_="choices"),
        class_="welcome",
    )
