"""Searches with the trainer's compiled search, which is some forty times as fast as the player's."""

from functools import cache

from ebony_horse.ai.bitboards import bits_of, mirrored, squares_of
from ebony_horse.ai.network import chance_of
from ebony_horse.ai.states import state_of
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position
from lab.training.compiled import Board
from lab.training.thinking import new_memory, think
from lab.training.weights import shipped_lanes

_NODES_A_SLOT = 16

_lanes = cache(shipped_lanes)


def board_of(position: Position) -> Board:
    def as_seen(bits: int) -> int:
        return bits_of(map(mirrored, squares_of(bits))) if position.turn is Side.WHITE else bits

    _, own, foe, marked, checked, _, _ = state_of(position)
    return as_seen(own), as_seen(foe), as_seen(marked), as_seen(checked)


def deep_score(position: Position, nodes: int) -> int:
    """For the side to move, after at least this many nodes. It depends on no earlier search."""
    memory = new_memory(1 << (nodes // _NODES_A_SLOT).bit_length())
    return think(_lanes(), memory, board_of(position), nodes, False)[0]


def deep_chance(position: Position, nodes: int) -> float:
    return chance_of(deep_score(position, nodes))
