"""The whole page."""

from functools import lru_cache
from importlib import import_module

from ebony_horse.app.addresses import address_of, link_to_continue
from ebony_horse.app.app import App
from ebony_horse.app.dialogs.base import Dialog
from ebony_horse.app.modes.base import Mode
from ebony_horse.app.modes.play import Play
from ebony_horse.app.notices import Notice
from ebony_horse.app.sitting import game_up_to
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.rules.errors import EbonyHorseError
from ebony_horse.rules.game import Node
from ebony_horse.text import Language, Text
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.board import live_board
from ebony_horse.views.controls import Panel, alert, button, icon_button, link
from ebony_horse.views.frame import bar, layout, unseen_bar, welcome
from ebony_horse.views.icons import piece_icon


def page(app: App) -> Element:
    mode = app.mode
    panel: Panel = import_module(f"ebony_horse.views.modes.{mode.name}").panel(mode)
    greeting = isinstance(mode, Play) and mode.welcome and not mode.hand.refusal
    turn = element("section", _status(mode), element("div", panel.controls, class_="controls"), class_="turn")
    return element(
        "div",
        unseen_bar() if app.embedded else _bar(app),
        layout(
            live_board(mode),
            element("div", [_notice(*numbered) for numbered in enumerate(app.notices)], class_="notices"),
            welcome() if greeting else turn,
            [panel.digest, _way_out(mode, mode.node, app.language)]
            if app.embedded
            else element("section", panel.more, class_="more"),
            element("p", app.announcement, aria_live="polite", aria_atomic="true", class_="unseen announcer"),
            style=f"mode-{mode.name}",
            gauge=panel.gauge,
        ),
        _dialog(app.dialog) if app.dialog else None,
        id="app",
    )


def _bar(app: App) -> Element:
    places = [("play", Keyed("page.play")), ("learn", Keyed("page.learn")), ("puzzle", Keyed("page.puzzles"))]
    tabs = [button(label, "mode", name, style="bare") for name, label in places]
    for tab in tabs:
        if tab.attributes["data-value"] == app.mode.name:
            tab.attributes["aria-current"] = "page"
    other = "ja" if app.language == "en" else "en"
    switch = button(element("span", Keyed(f"page.in_{other}"), lang=other), "language", other, style="bare")
    switch.key = "language"
    return bar(
        element("nav", tabs, aria_label=Keyed("page.modes")),
        element("div", switch, icon_button(Keyed("page.menu"), "open", "menu", "menu"), class_="bar-end"),
    )


def _status(mode: Mode) -> Element:
    status, refusal = mode.status(), mode.hand.refusal
    if mode.hand.held and status.detail == Keyed("board.pick"):
        status = status._replace(detail=Keyed("board.land"))
    return element(
        "div",
        element(
            "div",
            element("h2", piece_icon(status.side.value.upper()) if status.side else None, status.headline),
            element("p", None if refusal else status.detail, class_="detail"),
            role="status",
        ),
        alert(refusal.text) if refusal else None,
        class_=f"status {status.tone}",
        # An author's comment can be longer than an embed has room for, and then it scrolls.
        tabindex=0 if isinstance(status.detail, str) else None,
    )


def _notice(index: int, notice: Notice) -> Element:
    return element(
        "div",
        element("p", notice.text, role="alert" if notice.urgent else "status"),
        button(notice.label, notice.action) if notice.label else None,
        # Without the Retry that it carries, a game against the computer could not go on.
        None
        if notice.action == "wake-computer"
        else icon_button(Keyed("page.dismiss"), "dismiss", "close", str(index)),
        class_="notice urgent" if notice.urgent else "notice",
        key=notice,
    )


@lru_cache(maxsize=1)
def _way_out(mode: Mode, node: Node, language: Language) -> Element:
    """An embed leads to the full page, in a tab of its own. The links change only when `node` does."""
    site = mode.app.platform.site

    def to(label: Text, into: str, symbol: str) -> Element:
        target = link_to_continue(mode, into)._replace(lang=language)
        try:
            address = address_of(site, target)
        except EbonyHorseError:  # the reader's own moves have made it too long
            address = address_of(site, target._replace(game=game_up_to(node)))
        return link(label, address, symbol, new_tab=True)

    whole = to(Keyed("page.title"), mode.name, "open")
    return element("p", to(Keyed("page.analyse"), "analyse", "analyse"), whole, class_="way-out")


def _dialog(dialog: Dialog) -> Element:
    content: Child = import_module(f"ebony_horse.views.dialogs.{dialog.name}").content(dialog)
    return element(
        "dialog",
        element(
            "div",
            element("h2", Keyed(f"page.{dialog.name}"), id="dialog-title"),
            icon_button(Keyed("page.close"), "close", "close"),
            class_="dialog-bar",
        ),
        element("div", content, class_="dialog-body stack"),
        class_=dialog.name.replace("_", "-"),
        aria_labelledby="dialog-title",
        key=dialog,
    )
