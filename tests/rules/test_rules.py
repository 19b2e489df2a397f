import pytest

from ebony_horse import IllegalMoveError, InvalidMoveError, InvalidPositionError, Move, Position, Side, Square
from ebony_horse.rules.flights import flights_from
from ebony_horse.rules.game import Game, Outcome
from ebony_horse.rules.geometry import launch
from ebony_horse.rules.position import cells_of

START = "wwww/wwww/wwww/..../bbbb/bbbb/bbbb"
WON = "b.Bb/BBBB/BBW./BW.W/WB.W/WBWw/WWWw b move -"


def after(position, moves):
    for move in moves.split():
        position = position.play(move)
    return position


def test_a_flight_reflects_without_jumping_first():
    assert launch(Square.A5, (-1, -1), {Square.A3}).path == ((1, 5), (0, 4), (1, 3))


def test_a_right_hand_corner_reflects_twice():
    assert launch(Square.H6, (1, 1), {Square.G7}).reflections == ((9, 7), (8, 8))


def test_a_left_hand_corner_sends_the_flight_back():
    assert launch(Square.B6, (-1, 1), {Square.D4}).landing is Square.B6


def test_the_shortest_flight_is_the_one_shown():
    assert flights_from(cells_of(Position.quick_start()), Square.A5)[Square.B4].path == ((1, 5), (2, 4))


@pytest.mark.parametrize(("moves", "first"), [("pass pass", "b"), ("*c5 pass pass", "w")])
def test_the_first_of_two_passers_moves_first(moves, first):
    assert str(after(Position.start(), moves)).endswith(f" {first} move -")


@pytest.mark.parametrize(
    ("start", "moves", "reason"),
    [
        (Position.start(), "c5-d4", "still_flipping"),
        (Position.start(), "*a1", "wrong_side"),
        (Position.start(), "*b4", "no_piece"),
        (Position.start(), "*a5 pass *a5", "already_marked"),
        (Position.quick_start(), "*c5", "flipping_over"),
        (Position.quick_start(), "pass", "cannot_pass"),
        (Position.quick_start(), "d6-b4 e3-d4", "in_check"),
        (Position.quick_start(), "d6-c5", "occupied"),
        (Position.quick_start(), "c5-d4 a3-b4 d4-c5", "backward"),
        (Position.quick_start(), "c5-d4 a3-b4 d4-f4", "sideways"),
        (Position.parse(WON), "pass", "game_over"),
    ],
)
def test_an_illegal_move_says_why(start, moves, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        after(start, moves)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [("c5-b9", "no_such_square"), ("*a2", "unplayable_square"), ("", "not_a_move"), ("c5", "not_a_move")],
)
def test_an_invalid_move_says_why(text, reason):
    with pytest.raises(InvalidMoveError) as refusal:
        Move.parse(text)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (START, "position_fields"),
        ("wwww/wwww b flip -", "position_rows"),
        (f"{START} x flip -", "position_turn"),
        (f"{START} b fly -", "position_phase"),
        ("wwww/wwww/wwww/b.../bbbb/bbbb/bbbb b move -", "piece_count"),
        ("bbbb/wwww/wwww/..../bbbb/bbbb/wwww b move -", "both_won"),
        (WON.replace(" b ", " w "), "winner_to_move"),
        ("wwww/wwww/wwww/b.../.bbb/bbbb/bbbb b flip -", "moved_while_flipping"),
        (f"{START} b flip a5", "check_while_flipping"),
        (f"{START} b move a3", "bad_checked"),
        (f"{START} b move a5,a5", "bad_checked"),
        (f"{START} b move a5,c5,e5,g5,b6", "bad_checked"),
    ],
)
def test_an_invalid_position_says_why(text, reason):
    with pytest.raises(InvalidPositionError) as refusal:
        Position.parse(text)
    assert refusal.value.reason == reason


def test_checked_pieces_are_sorted_and_the_stuck_ones_dropped():
    position = Position.parse("bwww/wwww/wwww/w.../.bbb/bbbb/bbbb b move e5,a1,c5")
    assert position.checked == (Square.C5, Square.E5)


def test_a_variation_can_be_found_again_promoted_and_removed():
    game = Game(Position.quick_start())
    main = game.root.play(Move.parse("d6-b4"))
    side = game.root.play(Move.parse("c5-d4")).play(Move.parse("a3-b4"))
    assert (game.end, game.follow(side.path()), main.notation()) == (main, side, "d6-b4+")
    side.promote()
    assert game.end is side
    side.parent.remove()
    assert game.end is main


def test_a_win_on_the_board_overrides_a_resignation():
    game = Game(Position.parse(WON))
    game.end.ending = Outcome(Side.BLACK, "resignation")
    assert game.outcome == Outcome(Side.WHITE, "home")
