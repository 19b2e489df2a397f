"""A reload and the browser's Back button find each screen as it was left."""

from ebony_horse import Side
from ebony_horse.features.learn.lessons import LESSONS
from tests.games import QUICK, after
from tests.page.harness import Tab
from tests.page.test_analysis import ENDING, PUZZLE, reviewed, throw_a_win


def test_back_leads_through_the_screens_before_and_moves_add_no_entries():
    tab = Tab()
    tab.press("Play against Foal")
    tab.play("d6-b4")
    tab.wait_for(lambda: tab.position.turn is Side.BLACK)
    played = tab.position
    tab.open("Analyse")
    tab.press("To the start")
    tab.open("Learn")
    assert len(tab.history) == 3
    tab = tab.reload()
    tab.go_back()
    assert (tab.screen.mode, tab.position) == ("analyse", after())
    tab.go_back()
    assert (tab.screen.mode, tab.position) == ("play", played)
    tab.go_back()
    assert (tab.screen.mode, tab.history, len(tab.saved.entries())) == ("home", [], 1)


def test_back_finds_a_game_as_it_stands_now_and_does_not_bring_a_deleted_one_back():
    tab = Tab(QUICK)
    tab.play("d6-b4")
    tab.open("Learn")
    Tab(storage=tab.storage).play("c3-d4")
    tab.go_back()
    assert tab.position == after("d6-b4", "c3-d4")
    tab.open("Learn")
    tab.open("My games")
    tab.press("Delete Black v White")
    tab.go_back()
    assert tab.saved.entries() == []


def test_the_editor_keeps_its_tool_and_its_undo():
    tab = Tab(QUICK)
    tab.open("Position editor")
    tab.choose("Remove")
    tab.touch("a1")
    tab = tab.reload()
    tab.touch("c1")
    assert tab.screen.position_text().startswith("..ww/")
    tab.press("Undo")
    tab.press("Undo")
    assert (tab.position, tab.can_press("Undo")) == (after(), False)


def test_drawing_goes_on_with_the_same_tool_over_the_same_game():
    tab = Tab(QUICK)
    tab.play("d6-b4")
    tab.open("Draw")
    tab.choose("Mark")
    tab.choose("Red")
    tab = tab.reload()
    tab.touch("b4")
    assert [(str(ring.square), ring.colour) for ring in tab.game.end.drawing.rings] == [("b4", "red")]
    tab.press("Done")
    tab.play("c3-d4")
    assert tab.position == after("d6-b4", "c3-d4")


def test_a_review_stays_on_the_better_line():
    tab = reviewed(Tab(ENDING))
    for _ in range(2):
        again = tab.reload()
        assert (again.words("status"), again.position) == (tab.words("status"), tab.position)
        assert again.can_press("Try it again")
        tab.screen.cursor.forward()
        tab.tick()


def test_an_exercise_keeps_its_verdict():
    tab = Tab()
    wrong = throw_a_win(tab)
    tab.press("Practise Black's mistakes (1)")
    tab.play(next(move for move in PUZZLE.position.legal_moves() if move not in (wrong, PUZZLE.move)))
    tab.wait_for(lambda: tab.can_press("Try again"))
    verdict, tab = tab.words("status"), tab.reload()
    tab.wait_for(lambda: tab.words("status") == verdict)
    tab.press("Try again")
    tab.play(PUZZLE.move)
    verdict, tab = tab.words("status"), tab.reload()
    assert (tab.words("status"), tab.can_press("Done")) == (verdict, True)
    tab.go_back()
    assert tab.screen.analysis.reviewing.findings.done


def test_a_lesson_goes_on_at_its_next_task():
    lesson = next(lesson for lesson in LESSONS if len(lesson.tasks) > 1 and lesson.tasks[0].reply)
    tab = Tab("mode=learn")
    tab.app.act(lambda: tab.app.routes.learn(lesson.name))
    first, second = lesson.tasks[:2]
    tab.play(first.example)
    tab = tab.reload()
    assert (tab.screen.task, tab.game.end.ply) == (second, 2 + bool(lesson.opening))
