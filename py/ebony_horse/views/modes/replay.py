"""The controls for going through a record and editing it."""

from ebony_horse.app.modes.play import is_flipping
from ebony_horse.app.modes.replay import Replay
from ebony_horse.app.sitting import must_pass
from ebony_horse.draw.markup import Child, element
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import (
    Panel,
    button,
    disclosure,
    row,
    steps,
    text_area,
    text_input,
    turn_board,
)
from ebony_horse.views.moves import move_entry, move_list, players


def panel(mode: Replay) -> Panel:
    analyse = button(Keyed("page.analyse"), "analyse", symbol="analyse")
    return Panel(
        controls(mode), [players(mode.game), move_list(mode), *tools(mode, analyse)], digest=digest(mode)
    )


def controls(mode: Replay) -> Child:
    node = mode.node
    last = button(Keyed("board.pass"), "pass") if is_flipping(node) or must_pass(node) else turn_board()
    return [steps(not node.parent, not node.children), last]


def digest(mode: Replay) -> Child:
    """The variations that branch off here and the way back from one, or else the players."""
    others = [
        button(Keyed("study.variation", move=child.notation()), "go-to", " ".join(map(str, child.path())))
        for child in mode.node.children[1:]
    ]
    back = button(Keyed("study.main_line"), "main-line", symbol="undo") if mode.in_variation else None
    return element("div", back, others, class_="branches") if others or back else players(mode.game)


def tools(mode: Replay, *leading: Child) -> list[Child]:
    node, tags = mode.node, mode.game.tags
    companions = Keyed("study.other_games", count=len(mode.companions))
    return [
        button(companions, "choose-game", symbol="games") if len(mode.companions) > 1 else None,
        row(
            *leading,
            button(
                Keyed("study.play_from_here"),
                "play-from-here",
                symbol="play",
                enabled=not node.position.winner,
            ),
            button(Keyed("page.share"), "open", "share", "share"),
        ),
        disclosure(
            Keyed("study.edit_record"),
            text_area(Keyed("study.comment"), "comment", node.comment, rows=2),
            text_area(Keyed("study.preface"), "preface", node.preface, rows=2) if node.preface else None,
            row(
                button(Keyed("study.promote"), "promote", enabled=mode.in_variation),
                button(Keyed("study.delete_move"), "delete-move", enabled=node.parent is not None),
            ),
            text_input(Keyed("study.name_black"), "name-black", tags.get("Black", "")),
            text_input(Keyed("study.name_white"), "name-white", tags.get("White", "")),
            move_entry(mode),
            row(
                button(Keyed("board.turn_board"), "turn-board", symbol="turn"),
                button(Keyed("study.keep"), "keep", symbol="games", enabled=not mode.sitting.id),
            ),
        ),
    ]
