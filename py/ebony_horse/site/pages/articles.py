"""Pages that are read, and need no script: the rules, the blogger's guide and an example post."""

from collections.abc import Callable

from ebony_horse.coach.puzzles import shipped
from ebony_horse.draw.board import board
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.draw.scene import Ink, Route, Scene, scene_after, scene_of
from ebony_horse.features.share.addresses import embed_elements
from ebony_horse.links.link import Link
from ebony_horse.rules.game import Game
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position, cells_of, flight_of
from ebony_horse.text import Language, Text, localised_page
from ebony_horse.text.keyed import Keyed
from ebony_horse.ui.controls import link
from ebony_horse.ui.icons import piece as piece_icon

_ZIP = "ebony-horse-site.zip"
_SOURCES = (
    "note.com/rajkmer_mango979/n/n1be926829fe7",
    "othello.org/blogs/nakaji",
    "skyguest.org/how-to-play",
    "minarinbg.com/sokratesstandard",
    "nakajim.net",
)


def article_body(name: str, language: Language, published: bool) -> list[Element]:
    other: Language = "ja" if language == "en" else "en"
    switch = link(
        element("span", Keyed(f"page.in_{other}"), lang=other),
        localised_page(name, other),
        style="button bare",
    )
    home = element("a", piece_icon("B"), Keyed("page.title"), href=f"./#lang={language}", class_="brand")
    title, content = ARTICLES[name]
    # The publishing workflow puts the zip beside the pages; a site built without an address has none.
    download = link(_ZIP, _ZIP, style="button") if published and name == "guide" else None
    return [
        element("header", home, element("div", switch, class_="bar-end"), class_="bar"),
        element("main", element("h1", title), content(language), download),
    ]


def _rules(language: Language) -> Child:
    quick = Position.quick_start()
    figures = {
        "board": scene_of(Position.start()),
        "flipping": scene_of(quick),
        "flying": _with_flights(quick, "g5-f4", "e7-b4"),
        "reflecting": _with_flights(quick, "h6-h4", "e5-b4"),
        "check": _after(quick, "d6-b4"),
        "winning": _after(Position.parse(".bbb/wwbb/wwbw/wwbb/bbww/..bb/.www b move -"), "e3-a1"),
    }
    sources = [element("li", element("a", source, href=f"https://{source}")) for source in _SOURCES]
    return [
        element("p", Keyed("manual.lead"), class_="lead"),
        link(
            Keyed("manual.try_lessons"),
            f"./#lang={language}&mode=learn",
            style="button primary large",
        ),
        [
            element("section", _prose(f"manual.{name}", language), _figure(name, scene), class_="illustrated")
            for name, scene in figures.items()
        ],
        element("section", _prose("manual.readings", language)),
        element("section", _prose("manual.history", language), element("ul", sources)),
    ]


def _guide(language: Language) -> Child:
    def recipe(name: str) -> Element:
        steps = [element("li", step) for step in Keyed(f"guide.{name}_text").render(language).splitlines()]
        heading = element("h2", Keyed(f"guide.{name}_title"))
        return element("section", heading, element("ol", steps), element("p", Keyed(f"guide.{name}_note")))

    return [
        element("p", Keyed("guide.lead"), class_="lead"),
        link(Keyed("guide.see_example"), localised_page("example", language), style="button primary large"),
        element("section", _prose("guide.prepare", language)),
        [recipe(name) for name in ("embed", "picture", "host")],
    ]


def _example(language: Language) -> Child:
    replay = Game(Position.quick_start())
    replay.root.add(Move.parse("d6-b4")).add(Move.parse("c3-d4"))
    for node in replay.root.line():
        node.comment = Keyed(f"guide.example_comment_{node.ply}").render(language)
    puzzle = next(puzzle for puzzle in shipped() if puzzle.turns > 1 and puzzle.position.turn is Side.BLACK)
    links = {
        "replay": (replay, Link(mode="replay")),
        "computer": (Game(Position.quick_start()), Link(white=2)),
        "puzzle": (Game(puzzle.position), Link(mode="puzzle")),
    }
    sections = []
    for name, (game, options) in links.items():
        whole = options._replace(game=game, poster=cells_of(game.root.position), lang=language)
        frame, fallback = embed_elements("./", whole, Keyed(f"share.title_{name}"))
        del frame.attributes["style"]  # our own policy forbids it, and the style sheet says the same
        sections.append(element("section", element("h2", Keyed(f"guide.example_{name}")), frame, fallback))
    return [element("p", Keyed("guide.example_lead"), class_="lead"), sections]


def _prose(key: str, language: Language) -> Element:
    paragraphs = [element("p", line) for line in Keyed(f"{key}_text").render(language).splitlines()]
    return element("div", element("h2", Keyed(f"{key}_title")), paragraphs)


def _figure(name: str, scene: Scene) -> Element:
    drawing = board(scene, role="img", aria_labelledby=f"caption-{name}")
    return element(
        "figure", drawing, element("figcaption", Keyed(f"manual.{name}_caption"), id=f"caption-{name}")
    )


def _with_flights(position: Position, *moves: str) -> Scene:
    flights = [flight_of(position, Move.parse(move)) for move in moves]
    routes = (Route(flight, ink) for flight, ink in zip(flights, Ink, strict=False) if flight)
    return scene_of(position)._replace(routes=tuple(routes))


def _after(position: Position, move: str) -> Scene:
    return scene_after(Game(position).root.add(Move.parse(move)), Side.BLACK)


ARTICLES: dict[str, tuple[Text, Callable[[Language], Child]]] = {
    "rules": (Keyed("manual.title"), _rules),
    "guide": (Keyed("guide.title"), _guide),
    "example": (Keyed("guide.example_title"), _example),
}
