"""The players and the list of moves."""

from collections.abc import Mapping
from functools import lru_cache

from ebony_horse.app.modes.base import Mode
from ebony_horse.app.players import player_name
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import button, text_input
from ebony_horse.views.icons import piece_icon


def players(game: Game) -> Element:
    def seat(side: Side) -> Element:
        name = player_name(game.tags, side)
        unseen = None if name == side_name(side) else element("span", side_name(side), " ", class_="unseen")
        return element("span", piece_icon(side.value.upper()), unseen, element("span", name, class_="name"))

    return element("p", seat(Side.BLACK), seat(Side.WHITE), class_="players")


def move_list(mode: Mode, marks: Mapping[Node, str] | None = None) -> Element:
    """The main line in two columns, with comments and variations across both."""
    game = mode.game
    writer = _Writer(game, mode.node, marks or {})
    items: list[Child] = [_comment(game.root.comment)] if game.root.comment else []
    interrupted = True
    for parent in game.root.line()[:-1]:
        node, *variations = parent.children
        path = "0 " * parent.ply
        black = parent.position.turn is Side.BLACK
        if node.preface:
            items.append(_comment(node.preface))
        if black or interrupted or node.preface:
            items.append(_number(game.move_number(node)))
        items.append(writer.move(node, f"{path}0", "black" if black else "white"))
        notes = [_comment(node.comment)] if node.comment else []
        notes += [writer.variation(other, f"{path}{index}") for index, other in enumerate(variations, 1)]
        items += notes
        interrupted = bool(notes)
    empty = element("p", Keyed("board.no_moves"), class_="note")
    return element("div", items or empty, class_="moves", role="group", aria_label=Keyed("board.moves"))


def move_entry(mode: Mode) -> Element:
    entry = text_input(Keyed("board.type_move"), "type", mode.hand.typed, Keyed("board.type_example"))
    send = button(Keyed("board.enter_move"), "enter-move")
    return element("form", entry, send, class_="move-entry", data_submit="enter-move")


class _Writer:
    def __init__(self, game: Game, cursor: Node, marks: Mapping[Node, str]) -> None:
        self._game = game
        self._cursor = cursor
        self._marks = marks

    def move(self, node: Node, path: str, column: str = "", number: str = "") -> Element:
        written = node.notation().removesuffix(node.mark)
        return _move(
            number, written, node.mark or self._marks.get(node, ""), path, column, node is self._cursor
        )

    def variation(self, first: Node, path: str) -> Element:
        items: list[Child] = []
        for node in first.line():
            number = self._game.move_number(node)
            label = (
                f"{number}. " if node.position.turn is Side.WHITE else f"{number}… " if node is first else ""
            )
            items += [_comment(node.preface)] if node.preface else []
            items.append(self.move(node, path if node is first else f"{path} 0", number=label))
            items += [_comment(node.comment)] if node.comment else []
            if node is not first and node.parent:
                siblings = enumerate(node.parent.children[1:], 1)
                items += [self.variation(other, f"{path} {index}") for index, other in siblings]
                path += " 0"
        return element("div", items, class_="variation")


@lru_cache(maxsize=512)
def _move(number: str, written: str, mark: str, path: str, column: str, current: bool) -> Element:
    return element(
        "button",
        number,
        Text("pass", "パス") if written == "pass" else written,
        element("b", mark, data_mark=mark) if mark else None,
        type="button",
        class_=f"move {column}".strip(),
        data_action="go-to",
        data_value=path,
        aria_current="step" if current else None,
        tabindex=0 if current else -1,  # one tab stop; the arrow keys do the rest
    )


@lru_cache(maxsize=256)
def _number(number: int) -> Element:
    return element("span", str(number), class_="number")


def _comment(text: str) -> Element:
    return element("p", text, class_="comment")
