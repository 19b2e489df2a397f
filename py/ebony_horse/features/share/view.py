from functools import partial

from ebony_horse.board.view import preview_board
from ebony_horse.board.words import level_title
from ebony_horse.draw.markup import Child, element
from ebony_horse.draw.scene import Ink
from ebony_horse.features.share import words
from ebony_horse.features.share.share import Opens, Share
from ebony_horse.links.reach import is_local
from ebony_horse.services.engine import Engine
from ebony_horse.services.match import LEVELS
from ebony_horse.services.navigation import ShareTab
from ebony_horse.text import Text
from ebony_horse.ui import icons
from ebony_horse.ui.controls import (
    alert,
    article,
    button,
    checkbox,
    choice,
    link,
    note,
    row,
    select,
    text_area,
    unseen,
)
from ebony_horse.ui.words import COMPUTER_BROKE, OPPONENT

_TABS: dict[ShareTab, Text] = {
    "link": words.LINK,
    "embed": words.EMBED,
    "picture": words.PICTURE,
    "record": words.RECORD,
}
_OPENS: dict[Opens, Text] = {
    "reply": words.KIND_REPLY,
    "computer": words.KIND_COMPUTER,
    "replay": words.KIND_REPLAY,
    "position": words.KIND_POSITION,
    "puzzle": words.KIND_PUZZLE,
}
_INKS = {Ink.GOLD: words.GOLD, Ink.CYAN: words.CYAN, Ink.PINK: words.PINK, Ink.RED: words.RED}


def content(share: Share, engine: Engine) -> Child:
    drawing = share.tab == "picture"
    return [
        None if share.is_figure else choice(words.AS, _TABS, share.tab, share.choose_tab, "tabs"),
        element(
            "div",
            element(
                "div", _picture(share) if drawing else _text(share, engine), class_="stack", key=share.tab
            ),
            preview_board(share.preview(), share.figure.press if drawing else None),
            class_="halves drawing" if drawing else "halves",
        ),
    ]


def _text(share: Share, engine: Engine) -> Child:
    unfit = "computer" if share.tab == "link" else "reply"
    options = {opens: label for opens, label in _OPENS.items() if opens != unfit}
    levels = {level: level_title(level) for level in LEVELS}
    local = element("div", alert(words.LOCAL), class_="notice urgent")
    return [
        select(words.KIND, options, share.opens, share.choose_opens) if share.opens else None,
        select(OPPONENT, levels, share.level, share.choose_level) if share.opens == "computer" else None,
        local if share.opens and is_local(share.site) else None,
        _result(share, engine),
        note(link(words.GUIDE, article("guide"), new_tab=True)) if share.tab == "embed" else None,
    ]


def _result(share: Share, engine: Engine) -> Child:
    text = share.text()
    if share.job():
        return alert(COMPUTER_BROKE) if engine.stalled else element("p", text, role="status", class_="note")
    if isinstance(text, Text):
        return alert(text)
    save = button(words.SAVE_RECORD, share.save_record, icons.IMPORT) if share.tab == "record" else None
    outcome = {None: None, True: words.COPIED, False: words.COPY_BY_HAND}[share.copied]
    return [
        text_area(_TABS[share.tab], text, None, rows={"link": 3, "embed": 5, "record": 9}[share.tab]),
        row(button(words.COPY, partial(share.copy, text), style="primary"), save),
        element("p", outcome, role="status", class_="note"),
    ]


def _picture(share: Share) -> Child:
    figure = share.figure
    tools = {"flight": words.TOOL_FLIGHT, "mark": words.TOOL_MARK}
    how_to = words.HOW_TO_FLIGHT if figure.tool == "flight" else words.HOW_TO_MARK
    inks = {ink: [icons.swatch(ink), unseen(name)] for ink, name in _INKS.items()}
    return [
        choice(how_to, tools, figure.tool, figure.choose_tool),
        choice(words.COLOUR, inks, figure.ink, figure.choose_ink),
        row(
            checkbox(words.COORDINATES, figure.scene.coordinates, figure.show_coordinates),
            button(words.CLEAR, figure.clear),
        ),
        row(
            button(words.SAVE_PNG, share.save_png, icons.IMPORT, style="primary"),
            button(words.SAVE_SVG, share.save_svg, icons.IMPORT),
        ),
    ]
