from ebony_horse.app.dialogs.new_game import NewGame
from ebony_horse.app.players import LEVELS, level_title
from ebony_horse.app.settings import CHOICES
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import button, choice


def content(dialog: NewGame) -> Child:
    settings = dialog.app.settings

    def setting(name: str) -> Element:
        options = [(value, Keyed(f"play.{name}_{value}")) for value in CHOICES[name]]
        return choice(Keyed(f"play.{name}"), f"choose-{name}", options, settings[name])

    levels = [(str(level), str(level)) for level in LEVELS]
    computer = settings["opponent"] == "computer"
    about = "play.from_here" if dialog.origin else f"play.about_{settings['rules']}"
    return [
        setting("opponent"),
        choice(level_title(int(settings["level"])), "choose-level", levels, settings["level"])
        if computer
        else None,
        setting("side") if computer else None,
        None if dialog.origin else setting("rules"),
        element("p", Keyed(about), class_="note"),
        button(Keyed("play.begin"), "begin", symbol="play", style="primary large sticky"),
    ]
