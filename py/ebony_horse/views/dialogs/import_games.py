from ebony_horse.app.dialogs.import_games import ImportGames
from ebony_horse.draw.markup import Child, element
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.controls import alert, button, text_area
from ebony_horse.views.games import game_button, game_list
from ebony_horse.views.icons import icon

_MOST_NOTES = 5


def content(dialog: ImportGames) -> Child:
    if dialog.progress:
        return [element("p", dialog.progress), element("progress", aria_label=Keyed("page.import_games"))]
    if dialog.games:
        return _choice_of_games(dialog)
    chooser = element("input", type="file", class_="unseen")
    return [
        text_area(Keyed("games.paste"), "paste", dialog.pasted, rows=7),
        alert(dialog.refusal) if dialog.refusal else None,
        button(Keyed("games.read"), "read", style="primary"),
        element(
            "label", chooser, icon("import"), element("span", Keyed("games.choose_file")), class_="button"
        ),
        element("p", Keyed("games.drop"), class_="note"),
    ]


def _choice_of_games(dialog: ImportGames) -> Child:
    def describe(index: int) -> Child:
        game = dialog.games[index].game
        return game_button(str(index), game.tags, game.end.ply, game.outcome.winner if game.outcome else None)

    notes = dialog.notes[:_MOST_NOTES]
    if len(dialog.notes) > _MOST_NOTES:
        notes.append(Keyed("games.more_notes", count=len(dialog.notes) - _MOST_NOTES))
    return [
        element("p", Keyed("games.found", count=len(dialog.games)), role="status"),
        [element("p", note, class_="note") for note in notes],
        button(Keyed("games.keep_all"), "keep-all", symbol="games"),
        game_list(range(len(dialog.games)), dialog.shown, describe),
    ]
