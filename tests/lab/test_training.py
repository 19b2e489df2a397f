"""The trainer and the makers of openings against the player. They need the `lab` extra."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from ebony_horse import Phase, Position
from ebony_horse.ai import network
from ebony_horse.ai.states import evaluate, state_of
from tests.support import random_game

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from lab.openings import book  # noqa: E402
from lab.openings.deep import board_of  # noqa: E402
from lab.openings.flipping import SolvedFlipping  # noqa: E402
from lab.training import compiled, learning, seeing, train, weights  # noqa: E402


def test_the_trainer_and_the_player_see_the_same_game_and_the_same_network():
    lanes, found = weights.shipped_lanes(), np.zeros(seeing.MOST_INPUTS, np.int64)
    for seed in range(5):
        for position, _ in list(random_game(Random(seed), Position.quick_start()))[:-1]:
            board = board_of(position)
            hidden = lanes[found[: seeing.all_inputs(board, found)]].sum(axis=0).clip(min=0)
            assert hidden[::2].sum() - hidden[1::2].sum() == evaluate(state_of(position))
            reached = {compiled.play(board, move)[:3] for move in found[: compiled.legal_moves(board, found)]}
            assert reached == {board_of(position.play(move))[:3] for move in position.legal_moves()}


def test_packing_the_shipped_weights_again_changes_none():
    shipped = weights.unpacked(network.WEIGHTS_FILE.read_bytes())
    assert (weights.unpacked(weights.packed(shipped)) == shipped).all()


def test_a_round_of_self_play_teaches_an_untrained_network(tmp_path):
    taught = learning.untrained(1)
    train.play_round(tmp_path, 0, taught, positions=40_000, seed=1)
    saved = np.load(tmp_path / "round-000.npz")

    def error(network):
        return learning.fit(network, saved["boards"].astype(np.int64), saved["labels"], 0.0, 0.0)

    assert error(saved["weights"]) < 0.9 * error(learning.untrained(1))


def test_every_flip_is_worth_the_minimax_of_what_is_known_and_its_line_ends_in_a_search():
    searched = {}

    def search(set_up):
        return searched.setdefault(board_of(set_up), evaluate(state_of(set_up)) + 300 - 7 * len(searched))

    @cache
    def minimax(position):
        if position.phase is Phase.MOVE:
            return searched.get(board_of(position), evaluate(state_of(position)))
        return max(-minimax(position.play(move)) for move in position.legal_moves())

    solved = SolvedFlipping(search)
    states = ("b flip", "w flip", "b passed", "w passed")
    positions = [Position.parse(f"WwwW/WWWw/WwWW/..../BBbB/bBBb/BBBb {state} -") for state in states]
    rounds = [[solved.scores(position) for position in positions] for _ in range(5)]
    for position, scores in zip(positions, rounds[-1], strict=True):
        assert scores == {move: -minimax(position.play(move)) for move in position.legal_moves()}
        assert set(map(abs, scores.values())) <= set(map(abs, searched.values()))


def test_the_book_grows_along_good_moves_and_what_it_finds_there_counts():
    root, good, bad = Position.quick_start(), *Position.quick_start().legal_moves()[:2]

    def scores_in(position):
        return {good: 100, bad: -900} if position == root else {position.legal_moves()[0]: 70}

    found = dict(islice(book.likeliest(root, scores_in), 2))
    assert list(found) == [root, root.play(good)]
    assert book.backed_up(found, root) == {good: -70, bad: -900}
