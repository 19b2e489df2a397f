"""A list of games to choose from."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ebony_horse.app.players import player_name
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import button

Item = TypeVar("Item")


def game_list(items: Sequence[Item], shown: int, describe: Callable[[Item], Child]) -> Child:
    return [
        element("ul", [element("li", describe(item)) for item in items[:shown]], class_="games"),
        button(Keyed("games.show_more"), "show-more") if len(items) > shown else None,
    ]


def game_title(tags: dict[str, str]) -> Text:
    return Keyed("games.versus", black=player_name(tags, Side.BLACK), white=player_name(tags, Side.WHITE))


def game_button(
    value: str, tags: dict[str, str], turns: int, winner: Side | None, study: bool = False
) -> Element:
    result = Keyed("board.wins", side=side_name(winner)) if winner else Keyed("games.unfinished")
    date = f" · {tags['Date']}" if "Date" in tags else None
    facts = element(
        "span",
        [Keyed("games.study"), " · "] if study else None,
        result,
        " · ",
        Keyed("games.one_turn" if turns == 1 else "games.turns", turns=turns),
        date,
        class_="note",
    )
    return button([element("span", game_title(tags)), " ", facts], "open-game", value, style="bare")
