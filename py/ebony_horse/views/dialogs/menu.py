from ebony_horse.app.dialogs.menu import Menu
from ebony_horse.app.settings import CHOICES
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.text import Text, localised_page
from ebony_horse.views.controls import button, choice, link


def content(dialog: Menu) -> Child:
    app = dialog.app

    def setting(name: str) -> Element:
        options = [(value, Text(f"page.{name}_{value}")) for value in CHOICES[name]]
        return choice(Text(f"page.{name}"), name, options, app.settings[name])

    places = [
        button(Text("page.new_game"), "open", "new_game", "new"),
        button(Text("page.my_games"), "open", "my_games", "games"),
        button(Text("page.learn"), "mode", "learn", "learn"),
        link(Text("page.rules"), localised_page("rules", app.language), "book", style="button"),
        button(Text("page.puzzles"), "mode", "puzzle", "puzzle"),
        button(Text("page.analyse"), "analyse", symbol="analyse"),
        button(Text("page.editor"), "edit", symbol="edit"),
        button(Text("page.import_games"), "open", "import_games", "import"),
        button(Text("page.share"), "open", "share", "share"),
        link(Text("page.guide"), localised_page("guide", app.language), "code", style="button"),
    ]
    back = button(Text("page.back_to_play"), "mode", "play", "play", style="primary")
    return [
        None if app.mode.name == "play" else back,
        element("div", places, class_="places"),
        setting("theme"),
        setting("sound"),
        element("p", Text("page.credit"), " ", link(Text("page.licences"), "licenses.txt"), class_="note"),
    ]
