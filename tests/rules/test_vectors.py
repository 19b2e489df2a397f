import pytest

from ebony_horse import Position
from tests.support import rows


def count_sequences(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(count_sequences(position.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize(("kind", "before", "legal", "move", "after"), rows("moves.tsv"))
def test_moves(kind, before, legal, move, after):
    position = Position.parse(before)
    assert sorted(map(str, position.legal_moves())) == sorted(legal.split()), kind
    assert str(position.play(move)) == after, kind


@pytest.mark.parametrize(
    ("position", "depth", "leaves"), [row for row in rows("perft.tsv") if int(row[2]) < 40_000]
)
def test_perft_by_the_readable_rules(position, depth, leaves):
    assert count_sequences(Position.parse(position), int(depth)) == int(leaves)
