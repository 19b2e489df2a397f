"""The position editor's tools."""

from ebony_horse.app.modes.edit import TOOLS, Edit
from ebony_horse.draw.markup import Element, element
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.rules.position import Phase
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.board import CONTENTS
from ebony_horse.views.controls import Panel, button, choice, row, select, text_input
from ebony_horse.views.icons import icon, piece_icon

_ICONS = {"move": "move", "flip": "flip", "check": "check", ".": "remove"}


def panel(mode: Edit) -> Panel:
    valid = mode.fault is None
    phases = [(phase.value, Keyed(f"editor.phase_{phase.value}")) for phase in Phase]
    return Panel(
        _palette(mode.tool),
        [
            choice(
                Keyed("editor.turn"),
                "turn",
                [(side.value, side_name(side)) for side in Side],
                mode.turn.value,
            ),
            select(Keyed("editor.phase"), "phase", phases, mode.phase.value),
            text_input(
                Keyed("editor.text"),
                "type-position",
                mode.position_text() if mode.typed is None else mode.typed,
            ),
            row(
                [button(Keyed(f"editor.{name}"), "preset", name) for name in ("start", "quick", "empty")],
                button(Keyed("board.turn_board"), "turn-board"),
            ),
            row(
                button(Keyed("page.play"), "play-from-here", symbol="play", enabled=valid, style="primary"),
                button(Keyed("page.analyse"), "analyse", symbol="analyse", enabled=valid),
                button(Keyed("page.share"), "open", "share", "share"),
            ),
        ],
    )


def _palette(chosen: str) -> Element:
    names = {
        tool: Keyed(f"editor.tool_{_ICONS[tool]}" if tool in _ICONS else f"board.{CONTENTS[tool]}")
        for tool in TOOLS
    }
    options = [
        (
            tool,
            [
                icon(_ICONS[tool]) if tool in _ICONS else piece_icon(tool),
                element("span", name, class_="unseen"),
            ],
        )
        for tool, name in names.items()
    ]
    return choice(Keyed("editor.tool"), "tool", options, chosen, "palette", tips=names)
