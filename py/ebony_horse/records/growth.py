"""How a written move joins a game, in records and links alike."""

from ebony_horse.records.words import Spelling
from ebony_horse.rules.errors import IllegalMoveError
from ebony_horse.rules.game import Node
from ebony_horse.rules.moves import PASS
from ebony_horse.rules.position import Phase


def extend(node: Node, spelling: Spelling) -> Node:
    """Add the move after `node`, supplying a forced pass that was left out before it."""
    move = spelling.in_position(node.position)
    try:
        return node.add(move)
    except IllegalMoveError:
        if node.position.phase is not Phase.MOVE or node.position.legal_moves() != [PASS]:
            raise
    node.position.play(PASS).play(move)  # a refusal must leave no pass behind
    return node.add(PASS).add(move)
