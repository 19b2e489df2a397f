"""Large games: their limits, and working on them in slices."""

import pytest

from ebony_horse.links.link import Link, read_link, read_link_gradually, write_link
from ebony_horse.records.limits import MAX_FILE_BYTES, MAX_VARIATION_DEPTH
from ebony_horse.records.reader import read_games, read_gradually
from ebony_horse.records.writer import write_game, write_gradually
from tests.records.games import OPENING, one, refusal, shape
from tests.support import DATA

WIDE, DEEP, LINK = (
    (DATA / "large" / name).read_text(encoding="utf-8")
    for name in ("3000-variations.ehg", "100-deep.ehg", "30000-variations-link.txt")
)


def assert_is_progress(fractions):
    assert len(fractions) > 10
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < 0.2 < 0.8 < fractions[-1] <= 1


def test_one_big_game_is_read_and_written_in_slices():
    *fractions, read = read_gradually(WIDE)
    assert_is_progress(fractions)
    assert_is_progress(list(write_gradually(read.game)))
    assert write_game(read.game) == WIDE


def test_so_is_a_link():
    assert_is_progress(list(read_link_gradually(LINK)))


def test_the_limit_on_moves_is_for_each_game_with_its_variations():
    assert len(read_games("*d6 (*c5) *b2 *\n" * 2, most_moves=3)) == 2
    error = refusal("*d6 (*c5)\n*b2", most_moves=2)
    assert (error.reason, error.line) == ("too_many_moves", 2)


@pytest.mark.parametrize(
    "fragment",
    [
        LINK,
        write_link(Link(one(WIDE), mode="replay"))[:999],
        "mode=replay&moves=" + OPENING.replace(" ", ","),
    ],
    ids=len,
)
def test_a_link_past_the_limit_keeps_the_rest(fragment):
    link, [problem] = read_link(fragment, most_moves=5)
    assert (link.game, link.mode) == (None, "replay")
    assert "more than 5 moves" in str(problem)


def test_a_link_past_the_limit_is_refused_before_it_is_played():
    assert list(read_link_gradually(LINK, most_moves=20_000)) == []


def test_moves_in_a_link_s_names_and_comments_do_not_count():
    game = one('[Black "a1 \\" a1"] *d6 {\\} *c5 " pass} *b2 pass pass d6-b4')
    assert shape(read_link(write_link(Link(game)), most_moves=5).link.game) == shape(game)


def test_every_tree_reads_back_however_deep():
    game = one(DEEP)
    game.root.add(game.root.position.legal_moves()[-2]).promote()
    assert max(sum(map(bool, node.path())) for node in game.root.walk()) > MAX_VARIATION_DEPTH
    assert shape(one(write_game(game))) == shape(game)


def test_what_was_stored_opens_past_the_limit_on_size():
    game = one(DEEP)
    game.root.comment = "x" * MAX_FILE_BYTES
    assert refusal(write_game(game)).reason == "too_large"
    *_, read = read_gradually(write_game(game), trusted=True)
    assert shape(read.game) == shape(game)
