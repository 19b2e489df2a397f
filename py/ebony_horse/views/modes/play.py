"""The controls of a game."""

from ebony_horse.app.modes.play import Play, is_flipping
from ebony_horse.draw.markup import Child, element
from ebony_horse.rules.position import Phase
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import Panel, button, row, steps, tool, turn_board
from ebony_horse.views.moves import move_entry, move_list, players


def panel(mode: Play) -> Panel:
    if mode.welcome:
        return Panel(_controls(mode))
    send = button(Keyed("play.send_link"), "open", "share", "share", style="primary")
    return Panel(
        _controls(mode),
        [
            send if mode.owes_link else None,
            players(mode.game),
            move_list(mode),
            element("div", steps(not mode.node.parent, not mode.node.children), turn_board(), class_="steps"),
            move_entry(mode),
            row(
                button(Keyed("page.new_game"), "open", "new_game", "new"),
                button(Keyed("page.share"), "open", "share", "share"),
            ),
        ],
    )


def _controls(mode: Play) -> Child:
    undo = tool(Keyed("play.undo"), "undo", "undo", enabled=mode.can_undo)
    if mode.outcome:
        review = None if mode.app.embedded else tool(Keyed("play.review"), "review", "review")
        return [button(Keyed("play.rematch"), "rematch", style="primary"), review, undo]
    if not mode.is_latest:
        return [button(Keyed("play.to_latest"), "go-last", symbol="last", style="primary"), _pass(mode), undo]
    return [
        _pass(mode),
        undo,
        tool(Keyed("play.hint"), "hint", "hint", enabled=not mode.reason_to_wait()),
        tool(Keyed("play.resign"), "resign", "resign", enabled=bool(mode.people)),
    ]


def _pass(mode: Play) -> Child:
    if not is_flipping(mode.node):
        return None
    ends = mode.node.position.phase is Phase.PASSED
    label = Keyed("board.pass_and_start" if ends else "board.pass")
    return button(label, "pass", enabled=not mode.reason_to_wait(), style="primary")
