import pytest

from ebony_horse import Position, Side
from ebony_horse.app.shelf import score_by_level
from ebony_horse.links.link import Link, write_link
from ebony_horse.records.reader import read_games
from ebony_horse.records.writer import write_game
from tests.app.harness import Tab
from tests.games import ENDING, FORCED_PASS, QUICK, WHOLE_GAME, after, linked


def moves_of(tab):
    return write_game(tab.app.mode.game).split("\n\n")[-1].strip()


def imported(tab, text):
    tab.open("import_games")
    tab.enter("paste", text)
    tab.press("read")


def test_variations_are_added_promoted_deleted_and_restored():
    tab = Tab(f"mode=replay&{QUICK}&moves=d6-b4")
    tab.play("c5-d4")
    tab.enter("comment", "slow}")
    assert moves_of(tab) == r"1. d6-b4+ (1. c5-d4 {slow\}}) *"
    tab.press("promote")
    assert moves_of(tab) == r"1. c5-d4 {slow\}} (1. d6-b4+) *"
    tab.press("delete-move")
    assert moves_of(tab) == "1. d6-b4+ *"
    tab.press("restore-move")
    assert moves_of(tab.reload()) == r"1. c5-d4 {slow\}} (1. d6-b4+) *"


def test_every_move_in_the_list_leads_to_itself():
    tab = Tab()
    imported(tab, "d6-b4 (c5-d4 a3-b4 (g3-h4 e5-f4) (e3-f4) g5-h4 (e5-f4)) c3-d4 (a3-f4)")
    reached = set()
    for action, path in tab.controls():
        if action == "go-to":
            tab.press(action, path)
            reached.add(tab.app.mode.node)
    assert reached == set(list(tab.app.mode.game.root.walk())[1:])


def test_a_refused_record_leaves_the_game_and_the_text_as_they_were():
    tab = Tab(f"{QUICK}&moves=d6-b4&lang=ja")
    imported(tab, "d6-b4\ne3-d4")
    assert all(part in tab.words("alert") for part in ("2", "e3-d4", "チェック"))
    assert (tab.position, tab.app.dialog.pasted) == (after("d6-b4"), "d6-b4\ne3-d4")


def test_a_game_is_chosen_from_a_file_and_another_afterwards():
    tab = Tab()
    imported(tab, "d6-b4 *\nc5-d4 *\n")
    tab.press("open-game", "1")
    assert tab.position == after("c5-d4")
    tab.press("choose-game")
    tab.press("open-game", "0")
    assert tab.position == after("d6-b4")


def test_analysing_a_game_in_progress_does_not_change_it():
    tab = Tab(QUICK)
    tab.play("d6-b4")
    tab.press("open", "menu")
    tab.press("analyse")
    tab.play("c3-d4")
    tab.press("mode", "play")
    assert tab.app.mode.game.end.position == after("d6-b4")


def test_analysis_draws_three_lines_and_stops_when_nobody_looks():
    tab = Tab(f"mode=analyse&{QUICK}")
    tab.wait_for(lambda: len(tab.app.mode.scene().routes) == 3)
    assert "Rows in hand: Black 48, White 48" in tab.words()
    tab.app.set_visible(False)
    assert tab.workers[0].requests[-1][1] == "stop"
    tab.app.set_visible(True)
    assert "go " in tab.workers[0].requests[-1][1]


def test_a_review_finds_the_turning_point_exports_it_and_offers_a_retry():
    tab = Tab(ENDING)
    tab.press("review")
    tab.wait_for(lambda: tab.app.mode.reviewing.done)
    assert "Blunder: e7-a3" in tab.words("status")
    tab.press("annotate")
    tab.press("save-record")
    assert "e7-a3?? {Blunder" in tab.downloads["ebony-horse.ehg"].replace("\n", " ")
    tab.press("close")
    tab.press("try-again")
    assert (tab.app.mode.people, tab.position) == (
        [Side.BLACK],
        after(*WHOLE_GAME[:-2], start=Position.start()),
    )


def test_a_review_can_be_cancelled():
    tab = Tab(linked(WHOLE_GAME))
    tab.press("review")
    tab.press("stop-review")
    tab.tick()
    assert tab.app.mode.reviewing is None


@pytest.fixture
def editor():
    tab = Tab(QUICK)
    tab.press("open", "menu")
    tab.press("edit")
    return tab


def test_a_game_from_an_edited_position_exports_and_imports_whole(editor):
    editor.play("a7-d4")
    editor.enter("tool", "flip")
    editor.press("square", "d4")
    editor.enter("turn", "w")
    editor.press("play-from-here")
    editor.enter("choose-opponent", "friend")
    editor.press("begin")
    editor.play("a3-b4")
    [(game, _)] = read_games(write_game(editor.app.mode.game))
    assert str(game.root.position) == "wwww/WWWW/wwww/.B../bbbb/BBBB/.bbb w move -"
    assert game.end.position == editor.position


def test_a_figure_that_lacks_pieces_can_be_drawn_but_not_played(editor):
    editor.enter("tool", ".")
    editor.press("square", "a1")
    assert "White needs twelve pieces and has 11" in editor.words("status")
    assert ("play-from-here", "") not in editor.controls()
    assert editor.reload().app.mode.position_text().startswith(".www/")
    editor.press("open", "share")
    editor.press("save-picture", "svg")
    assert editor.downloads["ebony-horse.svg"].startswith("<svg")


def test_editing_the_analysis_of_a_finished_game_leaves_the_game_and_the_score():
    tab = Tab(f"{linked(WHOLE_GAME[:-1])}&black=2")
    tab.play(WHOLE_GAME[-1])
    tab.press("open", "menu")
    tab.press("analyse")
    tab.press("go-back")
    tab.press("delete-move")
    assert score_by_level(tab.app.shelf.entries()) == {2: (1, 0)}


def test_moves_after_a_resignation_become_a_variation():
    tab = Tab()
    imported(tab, "d6-b4 c3-d4 resign")
    tab.play("g5-f4")
    assert moves_of(tab) == "1. d6-b4+ c3-d4 (1... c3-d4 2. g5-f4) *"
    assert tab.app.mode.game.outcome.winner is Side.WHITE


def test_a_record_that_ends_before_a_forced_pass_can_be_continued():
    tab = Tab(f"mode=replay&{linked(WHOLE_GAME[:FORCED_PASS])}")
    tab.press("go-last")
    tab.press("pass")
    assert tab.position.turn is Side.BLACK


def test_an_embedded_replay_offers_its_variations_and_the_way_back():
    author = Tab()
    imported(author, "d6-b4 (c5-d4 {the point})")
    embed = Tab(write_link(Link(author.app.mode.game, mode="replay")), embedded=True)
    embed.press("go-to", "1")
    assert "the point" in embed.words("status")
    embed.press("main-line")
    assert embed.position == Position.quick_start()


def test_clearing_the_editor_can_be_taken_back(editor):
    editor.play("a7-d4")
    before = editor.app.mode.position_text()
    editor.press("preset", "empty")
    editor.press("restore-figure")
    assert editor.app.mode.position_text() == before
