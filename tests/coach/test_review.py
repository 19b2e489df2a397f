from collections import Counter
from random import Random

import pytest

from ebony_horse import Move, Position, Side
from ebony_horse.coach.counting import rows_flown, rows_in_words
from ebony_horse.coach.lines import Line
from ebony_horse.coach.puzzles import shipped
from ebony_horse.coach.reasons import reason_for
from ebony_horse.coach.review import Fault, annotate, questions, review
from ebony_horse.records.writer import write_game
from ebony_horse.rules.game import Game
from ebony_horse.text import LANGUAGES
from tests.support import random_game


def line(move, chance=0.5, proved=None):
    return Line((move,), chance, proved, depth=1)


def game_with(chances):
    """A game in which the engine always prefers another move, and gives Black these chances."""
    game = Game(Position.start())
    node, lines = game.root, []
    for ply, chance in enumerate(chances):
        played, other, *_ = node.position.legal_moves()
        lines.append(line(other, 1 - chance if ply % 2 else chance))
        if ply < len(chances) - 1:
            node = node.add(played)
    return game, lines


@pytest.mark.parametrize(
    ("lost", "fault"),
    [
        (-20, None),
        (4, None),
        (5, Fault.INACCURACY),
        (9, Fault.INACCURACY),
        (10, Fault.MISTAKE),
        (14, Fault.MISTAKE),
        (15, Fault.BLUNDER),
    ],
)
def test_faults_begin_at_5_10_and_15_points_for_either_side(lost, fault):
    findings = review(*game_with([0.6, 0.6 - lost / 100, 0.6]))
    assert findings.chances == pytest.approx([0.6, 0.6 - lost / 100, 0.6])
    assert [(turn.side, turn.fault) for turn in findings.judgements] == [(side, fault) for side in Side]


def test_the_engine_s_own_move_is_never_a_fault():
    game, lines = game_with([0.9, 0.1])
    lines[0] = line(game.end.move, 0.9)
    assert review(game, lines).judgements[0].fault is None


@pytest.mark.parametrize(
    ("chances", "ply"),
    [
        ([0.5, 0.1, 0.7, 0.45, 0.45, 0.05], 3),  # the last time that Black let the lead go
        ([0.45, 0.4, 0.4, 0.1, 0.1], 3),  # Black never led
        ([0.5, 0.2, 0.9], 2),
        ([0.5, 0.5, 0.5], None),
    ],
)
def test_the_turning_point_is_the_loser_s(chances, ply):
    turning_point = review(*game_with(chances)).turning_point
    assert (turning_point and turning_point.node.ply) == ply


def test_a_review_can_be_drawn_while_answers_arrive():
    game, lines = game_with([0.5, 0.4, 0.3])
    assert [len(review(game, lines[:known]).judgements) for known in range(4)] == [0, 0, 1, 2]


def test_a_finished_game_needs_no_answer_for_its_last_position():
    puzzle = shipped()[0]
    game = Game(puzzle.position)
    game.root.add(puzzle.move)
    assert len(questions(game)) == 1
    findings = review(game, [line(puzzle.move, 1.0, 1)])
    assert findings.chances == [float(puzzle.position.turn is Side.BLACK)] * 2


def test_annotating_keeps_what_is_there_and_says_nothing_twice():
    game, lines = game_with([0.6, 0.4, 0.47, 0.3])
    _, first, second, _ = main_line = game.root.line()
    first.comment, second.mark = "my note", "!"
    annotate(review(game, lines), "en")
    assert first.comment == (
        "my note Blunder: Black's winning chance falls from 60% to 40%. *c5 was better. The game turned here."
    )
    assert (first.mark, second.mark) == ("??", "!")
    assert game.root.children[1].move == Move.parse("*c5")
    assert game.root.line() == main_line
    once = write_game(game)
    annotate(review(game, lines), "en")
    assert write_game(game) == once


def test_every_reason_is_true_on_the_board():
    rng, said = Random(1), Counter()
    turns = [turn for _ in range(25) for turn in list(random_game(rng, Position.quick_start()))[:-2]]
    for position, played in turns:
        reached = position.play(played)
        best, reply = rng.choice(position.legal_moves()), rng.choice(reached.legal_moves())
        reason = reason_for(position, played, line(best), line(reply))
        if reason is None or best == played:
            continue
        assert all(reason.render(language) for language in LANGUAGES)
        kind = reason.key.removeprefix("coach.").removesuffix("s")
        said[kind] += 1
        if kind == "opens_home":
            assert reply.target == played.origin == reason.values["square"]
            assert played.origin.row in (1, 7)
        elif kind == "long_flight":
            assert reason.values["rows"] == rows_in_words(rows_flown(played))
            assert rows_flown(played) > rows_flown(best)
        else:
            start, check = {"allows_check": (reached, reply), "missed_check": (position, best)}.get(
                kind, (position, played)
            )
            forced = min(map(rows_flown, start.play(check).legal_moves()))
            assert start.play(check).checked
            assert reason.values["rows"] == rows_in_words(forced)
            assert forced < rows_flown(check) if kind == "costly_check" else forced > rows_flown(check)
    assert set(said) == {"allows_check", "missed_check", "costly_check", "long_flight", "opens_home"}


@pytest.mark.parametrize(
    ("better", "answer", "sentence"),
    [
        (1, None, "*c5 would have won at once."),
        (None, 1, "This lets White win at once with *a1."),
        (7, None, "*c5 would have forced a win within 7 turns."),
        (None, 5, "This lets White force a win, starting with *a1."),
        (None, None, "None"),
    ],
)
def test_proofs_are_reasons_too(better, answer, sentence):
    played, best, reply = map(Move.parse, ["*a5", "*c5", "*a1"])
    reason = reason_for(Position.start(), played, line(best, proved=better), line(reply, proved=answer))
    assert str(reason) == sentence
