from ebony_horse.app.dialogs.my_games import MyGames
from ebony_horse.app.players import level_title
from ebony_horse.app.shelf import Entry, score_by_level
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import button, icon_button, row
from ebony_horse.views.games import game_button, game_list, game_title


def content(dialog: MyGames) -> Child:
    entries = dialog.entries
    set_aside = Keyed("games.set_aside", count=len(dialog.unreadable))
    return [
        _notice(set_aside, Keyed("games.export"), "export-unreadable") if dialog.unreadable else None,
        _score(entries),
        row(
            button(Keyed("games.export_all"), "export-all", symbol="share", enabled=bool(entries)),
            button(Keyed("page.import_games"), "open", "import_games", "import"),
        ),
        _notice(Keyed("games.deleted"), Keyed("study.restore"), "restore-game") if dialog.deleted else None,
        game_list(entries, dialog.shown, _entry)
        if entries
        else element("p", Keyed("games.none"), class_="note"),
    ]


def _notice(text: Text, label: Text, action: str) -> Element:
    return element("div", element("p", text, role="status"), button(label, action), class_="notice")


def _score(entries: list[Entry]) -> Element | None:
    rows = [
        element(
            "tr",
            element("th", level_title(level), scope="row"),
            [element("td", str(count)) for count in score],
        )
        for level, score in score_by_level(entries).items()
    ]
    headings = [
        element("th", Keyed(key), scope="col") for key in ("play.opponent", "games.won", "games.lost")
    ]
    return (
        element("table", element("thead", element("tr", headings)), element("tbody", rows)) if rows else None
    )


def _entry(entry: Entry) -> Child:
    delete = icon_button(
        Keyed("games.delete", game=game_title(entry.tags)), "delete-game", "remove", entry.id
    )
    return [game_button(entry.id, entry.tags, entry.turns, entry.winner, study=entry.mode != "play"), delete]
