from functools import partial

import pytest

from ebony_horse import Move, Position, Side
from ebony_horse.coach.puzzles import shipped
from ebony_horse.features.learn.lessons import LESSONS
from ebony_horse.features.puzzles.puzzle import Stage
from tests.games import starting_at
from tests.page.harness import Tab


def finish_lesson(tab):
    while task := tab.screen.task:
        tab.play(task.example)
        tab.wait_for(lambda: tab.screen.task is not task)


def puzzle_tab(position):
    return Tab(f"mode=puzzle&{starting_at(position)}")


def wait_for_verdict(tab):
    tab.wait_for(lambda: tab.screen.stage is not Stage.JUDGING)


def test_the_lessons_lead_into_a_quick_game_at_level_1():
    tab = Tab("mode=learn")
    for _ in LESSONS[1:]:
        finish_lesson(tab)
        tab.press("Next")
    finish_lesson(tab)
    assert tab.position.winner is Side.BLACK
    tab.press("Play a game")
    assert (tab.position, tab.game.tags["WhiteLevel"]) == (Position.quick_start(), "1")


@pytest.mark.parametrize("index", range(len(LESSONS)), ids=[lesson.name for lesson in LESSONS])
def test_every_legal_move_either_goes_on_or_gets_a_hint(index):
    tab = Tab("mode=learn")
    for step, task in enumerate(LESSONS[index].tasks):

        def arrive():
            tab.app.act(partial(tab.app.routes.learn, LESSONS[index].name))
            for earlier in LESSONS[index].tasks[:step]:  # noqa: B023
                tab.play(earlier.example)
                tab.tick(1)

        arrive()
        before = tab.position
        for move in before.legal_moves():
            arrive()
            tab.app.act(partial(tab.screen.hand.attempt, move))
            tab.tick(1)
            if task.accepts(before, move):
                assert tab.screen.task is not task
            else:
                assert tab.position == before
                assert tab.words("alert")


def test_the_lessons_say_what_the_rules_do():
    lessons = {lesson.name: lesson for lesson in LESSONS}
    assert Position.parse(lessons["answer"].start).play(lessons["answer"].opening).checked
    assert not Position.parse(lessons["lapse"].start).play(lessons["lapse"].opening).checked
    slow = Position.parse(lessons["slow"].start)
    for move in set(slow.legal_moves()) - {Move.parse("f4-g3")}:
        rushed = slow.play(move)
        assert any(rushed.play(reply).winner for reply in rushed.legal_moves())
    assert {str(reply.origin) for reply in slow.play("f4-g3").legal_moves()} == {"a1"}


def test_lessons_resume_at_the_first_unfinished_one():
    tab = Tab("mode=learn")
    finish_lesson(tab)
    assert Tab("mode=learn", tab.storage).screen.lesson is LESSONS[1]
    tab.press("5Reflect again")
    assert tab.reload().screen.lesson is LESSONS[4]


def test_a_puzzle_is_solved_against_a_defence_and_remembered():
    puzzle = next(puzzle for puzzle in shipped() if puzzle.turns == 3)
    tab = puzzle_tab(puzzle.position)
    tab.play(puzzle.move)
    wait_for_verdict(tab)
    tab.play([move for move in tab.position.legal_moves() if tab.position.play(move).winner][-1])
    assert "Solved" in tab.words("status")
    assert Tab("mode=puzzle", tab.storage).screen.is_solved(puzzle)


def test_a_wrong_move_is_refuted_and_can_be_taken_back():
    puzzle = next(puzzle for puzzle in shipped() if puzzle.turns == 5)
    tab = puzzle_tab(puzzle.position)
    tab.play(next(move for move in puzzle.position.legal_moves() if move != puzzle.move))
    wait_for_verdict(tab)
    assert f"answers {tab.screen.cursor.node.move}" in tab.words("status")
    tab = tab.reload()
    assert "wins by force" in tab.words("status")
    tab.press("Try again")
    assert tab.position == puzzle.position


def test_a_puzzle_whose_move_was_shown_does_not_count():
    tab = Tab("mode=puzzle")
    tab.press("Show move")
    tab.wait_for(lambda: tab.position.winner)
    assert not tab.screen.progress.done


def test_a_lost_position_is_no_puzzle():
    puzzle = next(puzzle for puzzle in shipped() if puzzle.turns == 5)
    tab = puzzle_tab(puzzle.position.play(puzzle.move))
    tab.wait_for(lambda: "not a puzzle" in tab.words("status"))
