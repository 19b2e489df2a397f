from ebony_horse.app.dialogs.menu import Menu
from ebony_horse.app.settings import CHOICES
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.text import localised_page
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import button, choice, link


def content(dialog: Menu) -> Child:
    app = dialog.app

    def setting(name: str) -> Element:
        options = [(value, Keyed(f"page.{name}_{value}")) for value in CHOICES[name]]
        return choice(Keyed(f"page.{name}"), name, options, app.settings[name])

    places = [
        button(Keyed("page.new_game"), "open", "new_game", "new"),
        button(Keyed("page.my_games"), "open", "my_games", "games"),
        button(Keyed("page.learn"), "mode", "learn", "learn"),
        link(Keyed("page.rules"), localised_page("rules", app.language), "book", style="button"),
        button(Keyed("page.puzzles"), "mode", "puzzle", "puzzle"),
        button(Keyed("page.analyse"), "analyse", symbol="analyse"),
        button(Keyed("page.editor"), "edit", symbol="edit"),
        button(Keyed("page.import_games"), "open", "import_games", "import"),
        button(Keyed("page.share"), "open", "share", "share"),
        link(Keyed("page.guide"), localised_page("guide", app.language), "code", style="button"),
    ]
    back = button(Keyed("page.back_to_play"), "mode", "play", "play", style="primary")
    return [
        None if app.mode.name == "play" else back,
        element("div", places, class_="places"),
        setting("theme"),
        setting("sound"),
        element("p", Keyed("page.credit"), " ", link(Keyed("page.licences"), "licenses.txt"), class_="note"),
    ]
