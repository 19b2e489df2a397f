from ebony_horse.app.dialogs.share import KINDS, Share
from ebony_horse.app.players import LEVELS, level_title
from ebony_horse.draw.markup import Child, element
from ebony_horse.draw.scene import Ink
from ebony_horse.text import localised_page
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.board import preview_board
from ebony_horse.views.controls import alert, button, checkbox, choice, field, link, row, select
from ebony_horse.views.icons import swatch


def content(dialog: Share) -> Child:
    drawing = dialog.tab == "picture"
    tabs = [(tab, Keyed(f"share.{tab}")) for tab in dialog.tabs]
    return [
        choice(Keyed("share.as"), "tab", tabs, dialog.tab, "tabs"),
        element(
            "div",
            element("div", _picture(dialog) if drawing else _text(dialog), class_="stack", key=dialog.tab),
            preview_board(dialog.preview(), "draw" if drawing else None),
            class_="halves drawing" if drawing else "halves",
        ),
    ]


def _text(dialog: Share) -> Child:
    text = dialog.text()
    kinds = [(kind, Keyed(f"share.kind_{kind}")) for kind in KINDS.get(dialog.tab, ())]
    levels = [(str(level), level_title(level)) for level in LEVELS]
    guide = link(Keyed("share.guide"), localised_page("guide", dialog.app.language), new_tab=True)
    result: Child
    if isinstance(text, str):
        rows = {"link": 3, "embed": 5, "record": 9}[dialog.tab]
        outcome = (
            None
            if dialog.copied is None
            else Keyed("share.copied" if dialog.copied else "share.copy_by_hand")
        )
        result = [
            field(
                Keyed(f"share.{dialog.tab}"),
                element("textarea", name="shared", value=text, readonly=True, rows=rows),
            ),
            row(
                button(Keyed("share.copy"), "copy", style="primary"),
                button(Keyed("share.save_record"), "save-record", symbol="import")
                if dialog.tab == "record"
                else None,
            ),
            element("p", outcome, role="status", class_="note"),
        ]
    else:
        result = element("p", text, role="status", class_="note") if dialog.is_proving else alert(text)
    return [
        select(Keyed("share.kind"), "kind", kinds, dialog.kind) if kinds else None,
        select(Keyed("play.opponent"), "level", levels, str(dialog.level))
        if dialog.kind == "computer"
        else None,
        element("div", alert(Keyed("share.local")), class_="notice urgent") if dialog.is_local else None,
        result,
        element("p", guide, class_="note") if dialog.tab == "embed" else None,
    ]


def _picture(dialog: Share) -> Child:
    figure = dialog.figure
    tools = [(tool, Keyed(f"share.tool_{tool}")) for tool in ("flight", "mark")]
    inks = [
        (ink.name, [swatch(ink), element("span", Keyed(f"share.{ink.name.lower()}"), class_="unseen")])
        for ink in Ink
    ]
    return [
        choice(Keyed(f"share.how_to_{figure.tool}"), "drawing-tool", tools, figure.tool),
        choice(Keyed("share.colour"), "ink", inks, figure.ink.name),
        row(
            checkbox(Keyed("share.coordinates"), "coordinates", figure.scene.coordinates),
            button(Keyed("share.clear"), "clear-drawing"),
        ),
        row(
            button(Keyed("share.save_png"), "save-picture", "png", "import", style="primary"),
            button(Keyed("share.save_svg"), "save-picture", "svg", "import"),
        ),
    ]
