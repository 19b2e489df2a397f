import pytest

from ebony_horse import Move, Position
from ebony_horse.coach.puzzles import LONGEST_BY_GRADE, SOLVE_COMMAND, Theme, grade_title, shipped, themes_of
from ebony_horse.engine.session import Session


def test_the_collection_is_large_varied_and_in_order():
    puzzles = shipped()
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles) >= 150
    assert all(len(puzzle.position.legal_moves()) >= 3 for puzzle in puzzles)
    turns = [puzzle.turns for puzzle in puzzles]
    assert turns == sorted(turns)
    assert turns[len(turns) // 2 - 1] >= 5
    assert {puzzle.grade for puzzle in puzzles} == set(LONGEST_BY_GRADE)
    assert {theme for puzzle in puzzles for theme in puzzle.themes} == set(Theme)
    assert all(puzzle.themes == themes_of(puzzle.position, puzzle.move) for puzzle in puzzles)


def test_each_puzzle_has_just_its_one_winning_move():
    session = Session()
    for puzzle in shipped():
        answers = session.run(f"position {puzzle.position}\n{SOLVE_COMMAND}")
        assert next(filter(None, answers)) == f"info solved win {puzzle.move}"


def test_grades_and_themes_have_names():
    titles = [*map(grade_title, LONGEST_BY_GRADE), *(theme.title for theme in Theme)]
    assert len({title.render("ja") for title in titles}) == len(titles)


@pytest.mark.parametrize(
    ("move", "themes"),
    [
        ("c5-d4", {Theme.WAITING_MOVE}),
        ("d6-b4", {Theme.DOUBLE_CHECK}),
        ("b6-h4", {Theme.REFLECTION}),
    ],
)
def test_themes(move, themes):
    assert set(themes_of(Position.quick_start(), Move.parse(move))) == themes


def test_a_check_in_answer_to_a_check_is_a_counter_check():
    position = Position.parse("wwww/wwww/wwww/..../bBbb/bbbb/bbbb b move c5")
    assert themes_of(position, Move.parse("c5-d4")) == (Theme.DOUBLE_CHECK, Theme.COUNTER_CHECK)
