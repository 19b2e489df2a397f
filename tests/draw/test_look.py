from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebony_horse import Position, Side, Square
from ebony_horse.draw.backdrop import coordinates, goal_row
from ebony_horse.draw.board import board, picture
from ebony_horse.draw.drawings import checks_after, with_drawing
from ebony_horse.draw.lettering import width_of, wrapped
from ebony_horse.draw.marks import PILL_HEIGHT, pill_reach
from ebony_horse.draw.scene import Badge, Route, centre, scene_of
from ebony_horse.rules.drawings import Arrow, Drawing, Label, Ring
from ebony_horse.rules.position import cells_of, flight_of
from tests.support import positions

QUICK = scene_of(Position.quick_start())
SKY = [(x, y) for x in range(10) for y in range(9) if x in (0, 9) or y in (0, 8)]


@pytest.mark.parametrize(
    ("side", "view", "top"),
    [(Side.BLACK, Side.BLACK, "100"), (Side.WHITE, Side.WHITE, "100"), (Side.WHITE, Side.BLACK, "700")],
)
def test_the_goal_is_the_opponents_home(side, view, top):
    [band] = [part for part in goal_row(side, view).descendants() if part.tag == "rect"]
    assert band.attributes["y"] == top


@pytest.mark.parametrize("view", Side)
def test_no_coordinate_is_within_a_spark_of_a_reflection(view):
    for text in coordinates(view).descendants():
        x, y = int(text.attributes["x"]), int(text.attributes["y"]) - 10
        nearest = min(abs(x - a) + abs(y - b) for a, b in (centre(point, view) for point in SKY))
        assert nearest >= 32


def test_a_quiet_route_lies_beneath_the_pieces_and_a_badge_above_them():
    flight = flight_of(Position.quick_start(), Position.quick_start().legal_moves()[0])
    scene = QUICK._replace(routes=(Route(flight, quiet=True),), badges=(Badge(Square.B4, "−1"),))
    order = [part.attributes.get("class") or part.attributes.get("r") for part in board(scene).descendants()]
    assert order.index("route quiet") < order.index("41") < order.index("pill")


@given(positions)
def test_an_arrow_marks_the_checks_that_the_move_would_give(position):
    for move in position.legal_moves():
        if flight := flight_of(position, move):
            assert checks_after(cells_of(position), flight) == position.play(move).checked


def test_a_mark_does_not_hide_the_check_that_an_arrow_would_give():
    scene = with_drawing(QUICK, Drawing((Arrow(Square.D6, Square.B4),), (Ring(Square.C3),)))
    order = [part.attributes.get("class") for part in board(scene).descendants()]
    assert order.index("mark") < order.index("would-check")


def test_an_arrow_that_is_no_flight_here_is_left_out():
    arrows = (Arrow(Square.A5, Square.D4), Arrow(Square.B4, Square.D4), Arrow(Square.D6, Square.B4))
    [route] = with_drawing(QUICK, Drawing(arrows)).routes
    assert (route.flight.origin, route.checks) == (Square.D6, (Square.A3, Square.C3))


@given(st.sampled_from(SKY), st.text(max_size=60))
def test_a_label_stays_text_and_stays_on_the_board(point, text):
    scene = with_drawing(QUICK, Drawing(labels=(Label(point, text),)))
    [tag] = scene.tags
    assert 20 < tag.x - pill_reach(tag.text) - 24 < tag.x + pill_reach(tag.text) + 24 < 980
    [shown] = ElementTree.fromstring(picture(scene, "", "en")).findall(".//*[@class='pill']")
    assert len(list(shown.iter())) == 4


@pytest.mark.parametrize(
    "text", ["The moon lands on b4. " * 4, "月がb4に着地して、2つのコマをチェック。" * 3]
)
def test_a_caption_is_wrapped_whole_and_no_line_opens_with_a_stop(text):
    lines = wrapped(text, 34, 900, most_lines=4)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert [line for line in lines if width_of(line, 34) > 900 or line[0] in "、。"] == []
    assert wrapped(text, 34, 900, most_lines=1)[0].endswith("…")


def test_a_badge_on_the_nearest_row_leaves_the_columns_letter_in_sight():
    drawn = board(QUICK._replace(badges=(Badge(Square.A7, "52"),)))
    [badge] = [part for part in drawn.descendants() if "color" in part.attributes]
    middle = int(badge.attributes["transform"].rstrip(")").split()[1])
    letters = coordinates(Side.BLACK)
    baseline = int(letters.children[0].attributes["y"])
    assert middle + PILL_HEIGHT / 2 < baseline - 0.75 * int(letters.attributes["font-size"])
