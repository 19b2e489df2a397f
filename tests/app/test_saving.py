import json

import pytest

from ebony_horse import Position, Side
from ebony_horse.app.shelf import score_by_level
from ebony_horse.records.writer import write_game
from tests.app.harness import MemoryStorage, Tab
from tests.games import QUICK, WHOLE_GAME, after, linked
from tests.support import DATA


def records(tab):
    return sorted(entry.record for entry in tab.app.shelf.entries())


def game_keys(storage):
    return [name for name in storage if name.startswith("ebony-horse:game:")]


def test_a_reload_and_a_later_visit_both_resume_the_game():
    tab = Tab(QUICK)
    tab.play("d6-b4", "c3-d4")
    assert tab.reload().position == after("d6-b4", "c3-d4")
    assert Tab(storage=tab.storage).position == after("d6-b4", "c3-d4")


def test_a_reload_prefers_the_saved_game_to_an_older_note():
    tab = Tab(QUICK)
    tab.play("d6-b4")
    note = tab.state
    tab.play("c3-d4")
    assert Tab(QUICK, tab.storage, note).position == after("d6-b4", "c3-d4")


def test_a_link_is_a_game_of_its_own():
    tab = Tab(QUICK)
    tab.play("d6-b4")
    tab.app.visit("moves=c5")
    tab.play("*a3")
    assert sorted(entry.turns for entry in tab.app.shelf.entries()) == [1, 2]


def test_two_tabs_on_one_game_do_not_overwrite_each_other():
    first = Tab(QUICK)
    first.play("d6-b4")
    second = Tab(storage=first.storage)
    first.play("c3-d4")
    second.play("a3-f4")
    assert ["a3-f4" in record for record in records(first)] == [True, False]
    assert "Another tab" in second.words("status")


def test_a_deleted_game_comes_back_if_it_is_played_on():
    tab = Tab(QUICK)
    tab.play("d6-b4")
    tab.open("my_games")
    tab.press("delete-game", tab.app.mode.sitting.id)
    assert records(tab) == []
    tab.press("close")
    tab.play("c3-d4")
    assert len(records(tab)) == 1


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_play_goes_on_without_storage(fault):
    storage = MemoryStorage()
    setattr(storage, fault, True)
    tab = Tab(QUICK, storage)
    tab.play("d6-b4", "c3-d4")
    assert "blocked or full" in tab.words("alert")
    assert len(records(tab)) == 1
    assert tab.reload().position == after("d6-b4", "c3-d4")


def test_a_save_that_failed_is_not_taken_for_another_tab():
    tab = Tab(QUICK)
    tab.play("d6-b4")
    tab.storage.full = True
    tab.play("c3-d4")
    tab = tab.reload()
    tab.play("g5-f4")
    assert len(records(tab)) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: text.replace('"version":1', '"version":2'),
        lambda text: text.replace("d6-b4", "d6-b9"),
        lambda text: text.replace('"cursor":[0]', '"cursor":"x"'),
        lambda text: text.replace('"mode":"play"', '"mode":[]'),
        lambda text: "[]",
    ],
)
def test_a_damaged_or_newer_game_is_set_aside_for_export(damage):
    tab = Tab(QUICK)
    tab.play("d6-b4")
    [key] = game_keys(tab.storage)
    damaged = tab.storage[key] = damage(tab.storage[key])
    tab = Tab(storage=tab.storage)
    assert "set aside" in tab.words("alert")
    tab.play("*c5")
    tab.open("my_games")
    tab.press("export-unreadable")
    assert list(json.loads(tab.downloads["ebony-horse-set-aside.json"]).values()) == [damaged]


@pytest.mark.parametrize("name", ["settings", "lessons"])
@pytest.mark.parametrize("text", ["{", '{"version":2}'])
def test_unreadable_settings_and_progress_survive_being_written_to(name, text):
    tab = Tab("mode=learn", MemoryStorage({f"ebony-horse:{name}": text}))
    tab.play("c5-d4")
    tab.press("language", "ja")
    assert list(tab.app.store.unreadable().values()) == [text]


def test_version_1_opens_whole():
    stored = json.loads((DATA / "saved" / "version-1.json").read_text(encoding="utf-8"))
    tab = Tab(storage=MemoryStorage(stored))
    assert tab.position == after("d6-b4", "c3-d4")
    assert tab.app.mode.people == [Side.BLACK]
    assert (tab.app.settings["theme"], tab.app.settings["level"]) == ("dark", "3")
    assert score_by_level(tab.app.shelf.entries()) == {2: (0, 1)}
    assert tab.app.open_saved("annotated")
    assert "{両取り} (1. c5-d4" in write_game(tab.app.mode.game)
    assert tab.position == after("c5-d4")
    tab.press("mode", "learn")
    assert tab.app.mode.progress.done == {"step"}
    tab.press("mode", "puzzle")
    assert len(tab.app.mode.progress.done) == 1
    assert tab.app.store.unreadable() == {}


def test_all_games_export_and_import_whole_and_only_once():
    tab = Tab(f"{linked(WHOLE_GAME[:-1])}&black=2")
    tab.play(WHOLE_GAME[-1])
    tab.app.visit(QUICK)
    tab.play("d6-b4")
    tab.open("my_games")
    tab.press("export-all")
    other = Tab()
    for _ in range(2):
        other.open("import_games")
        other.enter("paste", tab.downloads["ebony-horse-games.ehg"])
        other.press("read")
        other.press("keep-all")
        other.press("close")
    assert records(other) == records(tab)
    assert score_by_level(other.app.shelf.entries()) == {2: (1, 0)}


def test_a_deleted_game_can_be_restored():
    tab = Tab(QUICK)
    tab.play("d6-b4")
    before = records(tab)
    tab.open("my_games")
    tab.press("delete-game", tab.app.mode.sitting.id)
    tab.press("restore-game")
    assert records(tab) == before


def test_an_embed_touches_nothing_on_the_device():
    reader = Tab(QUICK)
    reader.play("d6-b4")
    before = dict(reader.storage)
    embed = Tab(storage=reader.storage, embedded=True)
    assert embed.position == Position.start()
    embed.play("*c5")
    assert (reader.storage, embed.state) == (before, None)
