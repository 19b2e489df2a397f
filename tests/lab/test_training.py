"""The trainer against the player. It needs the `lab` extra."""

from random import Random

import pytest

from ebony_horse import Position, Side
from ebony_horse.ai import network
from ebony_horse.ai.bitboards import bits_of, mirrored, squares_of
from ebony_horse.ai.states import evaluate, state_of
from tests.support import random_game

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from lab import compiled, train  # noqa: E402


def board_of(position):
    bits = state_of(position)[1:5]
    if position.turn is Side.WHITE:
        return tuple(bits_of(map(mirrored, squares_of(part))) for part in bits)
    return bits


def test_the_trainer_and_the_player_see_the_same_game_and_the_same_network():
    data = network.WEIGHTS_FILE.read_bytes()
    lanes = (np.frombuffer(data, "<u2").astype(np.float32) - network.HALF) / network.UNIT
    lanes = lanes.reshape(compiled.INPUTS, compiled.WIDTH)
    weights = np.ascontiguousarray(np.hstack([lanes[:, ::2], lanes[:, 1::2]]))
    assert train.packed(weights) == data

    found = np.zeros(2 * compiled.MOST_MOVES, np.int64)
    for position, _ in list(random_game(Random(1), Position.quick_start()))[:-1]:
        board = board_of(position)
        count = compiled.inputs(board, found)
        hidden = weights[found[:count]].sum(axis=0)
        assert compiled.output(hidden) * network.UNIT == pytest.approx(evaluate(state_of(position)), abs=0.1)
        reached = {compiled.play(board, move)[:3] for move in found[: compiled.legal_moves(board, found)]}
        assert reached == {board_of(position.play(move))[:3] for move in position.legal_moves()}
