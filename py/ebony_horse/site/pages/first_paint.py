"""What is on screen before Python runs. It holds every language, and paint.js picks one."""

from ebony_horse.draw.board import board
from ebony_horse.draw.markup import Content, Element, element
from ebony_horse.draw.pieces import piece
from ebony_horse.draw.scene import placed, scene_of
from ebony_horse.features.home.home import SHOWCASE
from ebony_horse.features.home.view import welcome
from ebony_horse.rules.geometry import SQUARES
from ebony_horse.rules.pieces import EMPTY, PIECE_BY_LETTER, Side
from ebony_horse.rules.position import Position
from ebony_horse.site.pages.bilingual import in_every_language
from ebony_horse.site.pages.failures import failure_templates
from ebony_horse.text import LANGUAGES, localised_page
from ebony_horse.text.keyed import Keyed
from ebony_horse.ui.frame import bar, layout


def page_first_paint() -> list[Content]:
    rules = [
        element(
            "a", Keyed("page.rules").render(language), href=localised_page("rules", language), lang=language
        )
        for language in LANGUAGES
    ]
    no_script = element(
        "noscript",
        element("p", Keyed("page.failed_script"), class_="alert"),
        element("p", rules, class_="row"),
    )
    content = layout(
        _poster(showcase=True),
        no_script,
        *failure_templates(),
        welcome(_in_the_browser, _in_the_browser),
        _progress(),
        style="waiting",
    )
    return [in_every_language(element("div", bar(), content, id="app"))]


def _in_the_browser() -> None:
    """Stands for what a script does with a button before Python runs."""


def _poster(showcase: bool) -> Element:
    """A board from each side, with a slot on each square for paint.js to fill."""
    shapes = [element("g", piece(letter), id=f"piece-{letter}") for letter in (EMPTY, *PIECE_BY_LETTER)]
    boards = []
    for view in Side:
        scene = scene_of(Position.quick_start() if showcase else Position.start(), view)._replace(
            routes=(SHOWCASE,) if showcase else ()
        )
        slots = [element("use", href=f"#piece-{scene.cells[s]}", transform=placed(s, view)) for s in SQUARES]
        boards.append(
            board(scene, element("g", slots), class_=f"seen-by-{view.name.lower()}", aria_hidden="true")
        )
    return element(
        "div",
        element("svg", element("defs", shapes), class_="unseen", aria_hidden="true"),
        boards,
        element("span", Keyed("page.board_picture"), class_="unseen"),
        class_="board poster",
    )


def _progress() -> Element:
    return element(
        "label", element("span", Keyed("page.loading")), element("progress", value=0), class_="loading"
    )
