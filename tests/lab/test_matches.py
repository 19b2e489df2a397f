from math import exp
from random import Random
from statistics import mean

import pytest

from ebony_horse import Phase
from ebony_horse.coach.puzzles import shipped
from lab import chances, mining
from lab.games import opening
from lab.match import play_match, summary


def test_openings_differ_and_are_ready_to_move():
    rng = Random(1)
    openings = {opening(rng) for _ in range(50)}
    assert len(openings) == 50
    assert all(start.phase is Phase.MOVE and 3 <= str(start).count("B") <= 9 for start in openings)


def test_a_player_ties_itself_because_colours_are_swapped():
    assert summary(play_match(*["nodes 1 multipv 1"] * 2, pairs=3, seed=1)) == "50.0% ± 0.0 of 6 games"


def test_the_first_level_loses_to_short_flights_and_the_fourth_beats_them():
    assert mean(play_match("level 1", "shortest", pairs=12, seed=1)) < 0.4
    assert mean(play_match("level 4", "shortest", pairs=6, seed=1)) > 0.8


def test_judged_flips_beat_none():
    assert mean(play_match("nodes 1", "never", pairs=10, seed=1, after_flips="level 3")) > 0.5


def test_the_fit_recovers_a_known_scale_and_the_table_shows_a_wrong_one():
    rng = Random(1)
    scores = [rng.gauss(0, 1000) for _ in range(5000)]
    data = [chances.Sample(score, rng.random() < 1 / (1 + exp(-score / 700))) for score in scores]
    assert chances.fit(data) == pytest.approx(700, rel=0.08)
    assert chances.table([chances.Sample(0, True)] * 3, 700).endswith("| 50–60% | 3 | 50.0% | 100.0% |")


def test_mining_repeats_with_its_seed():
    finds = [find for game in range(3) for find in mining.finds_in_game(1, game)]
    assert finds
    assert [find for find in finds if find.game == finds[0].game] == list(
        mining.finds_in_game(1, finds[0].game)
    )


def test_no_two_puzzles_come_from_one_game():
    finds = [mining.Find(puzzle, number % 20, number, 0) for number, puzzle in enumerate(shipped())]
    games = {find.puzzle: find.game for find in finds}
    assert sorted(games[puzzle] for puzzle in mining.choose(finds)) == list(range(20))
