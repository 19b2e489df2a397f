from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebony_horse import EbonyHorseError, IllegalMoveError, Move, Phase, Position, Side, Square
from ebony_horse.rules.geometry import SQUARE_AT
from ebony_horse.rules.position import arrange, cells_of
from tests.support import positions, random_game

EVERY_MOVE = [Move(), *map(Move, Square), *(Move(origin, target) for origin in Square for target in Square)]
# 24 flips with a pass before each, two passes, and 2 × 60 rows to fly with a pass before each flight.
LONGEST_GAME = 2 * 24 + 2 + 2 * 120


def mirrored_square(square):
    return None if square is None else SQUARE_AT[square.column, 8 - square.row]


def mirrored_move(move):
    return Move(mirrored_square(move.origin), mirrored_square(move.target))


def mirrored(position):
    swapped = cells_of(position).translate(str.maketrans("bBwW", "wWbB"))
    cells = "".join(swapped[mirrored_square(square)] for square in Square)
    return arrange(cells, position.turn.opponent, position.phase, [*map(mirrored_square, position.checked)])


@given(positions)
def test_only_a_flip_changes_the_pieces(position):
    for move in position.legal_moves():
        expected = Counter(cells_of(position))
        if move.is_flip:
            expected.update({position.turn.value: -1, position.turn.value.upper(): 1})
        assert Counter(cells_of(position.play(move))) == +expected


@given(positions)
def test_flights_end_further_forward(position):
    for move in position.legal_moves():
        if move.target is not None:
            assert move.target.row != move.origin.row
            assert (move.target.row < move.origin.row) == (position.turn is Side.BLACK)


@given(st.randoms(use_true_random=True), positions)
def test_every_game_ends_with_a_winner(rng, start):
    for turn, (position, move) in enumerate(random_game(rng, start)):
        assert turn <= LONGEST_GAME
        assert (position.winner is None) == (move is not None)
    assert position.phase is Phase.MOVE


@given(positions)
def test_top_for_bottom_symmetry(position):
    mirror = mirrored(position)
    assert set(mirror.legal_moves()) == set(map(mirrored_move, position.legal_moves()))
    for move in position.legal_moves():
        assert mirror.play(mirrored_move(move)) == mirrored(position.play(move))


@given(positions)
def test_text_round_trips(position):
    assert Position.parse(str(position)) == position
    for move in position.legal_moves():
        assert Move.parse(str(move)) == move


@given(positions)
def test_play_refuses_all_but_the_legal_moves(position):
    for move in set(EVERY_MOVE) - set(position.legal_moves()):
        with pytest.raises(IllegalMoveError):
            position.play(move)


@given(positions, st.data())
def test_a_damaged_position_is_read_or_clearly_refused(position, data):
    text = str(position)
    cut = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.text(max_size=3) | st.text("bwBW./ ,-a1{}", max_size=3))
    try:
        read = Position.parse(text[:cut] + damage + text[cut + 1 :])
    except EbonyHorseError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert Position.parse(str(read)) == read
