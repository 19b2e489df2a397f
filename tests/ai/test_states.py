"""The packed representation against the readable rules."""

import pytest
from hypothesis import assume, given

from ebony_horse import Phase, Position
from ebony_horse.ai import inputs, network
from ebony_horse.ai.armies import CODE_BITS, CODE_MASK, decode
from ebony_horse.ai.flipping import Faces
from ebony_horse.ai.perft import perft
from ebony_horse.ai.states import after, evaluate, is_lost, key_of, legal_codes, rank, state_of
from ebony_horse.rules.geometry import SQUARES
from tests.support import positions, reached_positions, rows

moving = positions.filter(lambda position: position.phase is Phase.MOVE)
QUICK_PERFT = [row for row in rows("perft.tsv") if int(row[2]) < 400_000]


def test_every_position_of_the_vectors_has_the_same_moves():
    for _, text, *_ in rows("moves.tsv"):
        position = Position.parse(text)
        if position.phase is Phase.MOVE:
            assert set(map(decode, legal_codes(state_of(position)))) == set(position.legal_moves()), text


@given(moving)
def test_moves_and_their_results_agree_with_the_rules(position):
    state = state_of(position)
    assert sorted(map(str, map(decode, legal_codes(state)))) == sorted(map(str, position.legal_moves()))
    for code in legal_codes(state):
        reached = position.play(decode(code))
        child, expected = after(state, code), state_of(reached)
        assert child[:4] == expected[:4]
        assert child[5:] == expected[5:]
        assert is_lost(child) == bool(reached.winner)
        assert legal_codes(child) == legal_codes(expected)
        assert evaluate(child) == evaluate(expected)


@given(moving)
def test_the_fused_loop_is_the_three_plain_functions(position):
    assume(not position.winner)
    state = state_of(position)
    plain = sorted((evaluate(after(state, code)), code) for code in legal_codes(state))
    fused = [(move >> CODE_BITS, move & CODE_MASK) for move in rank(state)]
    if plain[0][0] == -network.WIN:
        assert len(fused) == 1
        assert fused[0] in plain
        assert fused[0][0] == -network.WIN
    else:
        assert fused == plain


@given(moving)
def test_the_evaluation_is_the_same_for_either_colour(position):
    board, turn, phase, checked = str(position).split()
    board = "/".join(reversed(board.translate(str.maketrans("bBwW", "wWbB")).split("/")))
    checked = checked.translate(str.maketrans("1234567", "7654321"))
    mirror = Position.parse(f"{board} {'w' if turn == 'b' else 'b'} {phase} {checked}")
    assert evaluate(state_of(mirror)) == evaluate(state_of(position))


@given(moving)
def test_turning_every_piece_over_changes_neither_the_moves_nor_the_evaluation(position):
    board, *rest = str(position).split()
    turned = Position.parse(" ".join([board.swapcase(), *rest]))
    assert turned.legal_moves() == position.legal_moves()
    assume(sum(map(str.isupper, board)) != 12)  # then neither board has fewer marks
    assert evaluate(state_of(turned)) == evaluate(state_of(position))


@given(moving)
def test_different_positions_have_different_keys(position):
    state = state_of(position)
    keys = {key_of(after(state, code)) for code in legal_codes(state)} | {key_of(state)}
    assert len(keys) == len(legal_codes(state)) + 1


@given(reached_positions())
def test_flips_agree_with_the_rules(position):
    if position.phase is Phase.MOVE:
        position = Position.start()
    faces = Faces.of(position)
    assert set(faces.moves()) == set(position.legal_moves())
    for move in faces.moves():
        reached = position.play(move)
        if reached.phase is Phase.MOVE:
            assert faces.after(move).evaluate() == evaluate(state_of(reached))
        else:
            assert faces.after(move) == Faces.of(reached)


def lanes(view):
    width = network.SIGNS.bit_count()
    return [(view >> 16 * lane & 0xFFFF) - network.HALF for lane in range(width)]


@given(moving)
def test_one_remainder_sums_the_rectified_lanes(position):
    view = state_of(position)[5] & network.VIEW_MASK
    assert network.score_of(view) == sum((-1) ** lane * max(0, x) for lane, x in enumerate(lanes(view)))


def test_no_position_can_overflow_a_lane():
    sizes = [[abs(lane) for lane in lanes(row + network.SIGNS)] for row in network.ROWS]
    for lane in zip(*sizes, strict=True):
        # At most sixteen answers, and two more rows for each hole.
        flights = sum(sorted(lane[inputs.IN_CHECK + inputs.BIAS + 1 :])[-24:])
        for rows_of_view in (lane[inputs.FREE :], lane[inputs.IN_CHECK :]):
            pieces = sum(max(rows_of_view[square : inputs.BIAS : len(SQUARES)]) for square in SQUARES)
            assert rows_of_view[inputs.BIAS] + pieces + flights < network.HALF


def test_the_weights_are_small_enough_to_ship():
    assert network.WEIGHTS_FILE.stat().st_size <= 300_000


@pytest.mark.parametrize(("text", "depth", "leaves"), QUICK_PERFT)
def test_perft(text, depth, leaves):
    assert perft(Position.parse(text), int(depth)) == int(leaves)


def test_there_is_one_sequence_of_no_moves():
    assert perft(Position.start(), 0) == perft(Position.quick_start(), 0) == 1
