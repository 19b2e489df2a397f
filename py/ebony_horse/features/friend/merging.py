"""Bringing the game in a link together with the one that this device has."""

from enum import Enum, auto

from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.pieces import Side


class Merged(Enum):
    SAME = auto()
    NEWER = auto()
    FROM_ELSEWHERE = auto()  # newer, with moves of one's own side that were not made on this device
    OLDER = auto()
    CROSSED = auto()  # with one's own resignation, which stands
    CONTRADICTS = auto()  # its line is kept as a variation


def merge(ours: Game, theirs: Game, friend: Side) -> Merged:
    """Both start from the same position."""
    end, their_end = ours.end, theirs.end
    line, their_line = ours.root.line(), theirs.root.line()
    agree = all(node.move == other.move for node, other in zip(line, their_line, strict=False))
    resigned = their_end.ending is not None and their_end.ending.winner is friend.opponent
    if agree and their_end.ply <= end.ply and their_end.ending in (None, line[their_end.ply].ending):
        return Merged.SAME if (their_end.ply, theirs.outcome) == (end.ply, ours.outcome) else Merged.OLDER
    if agree and their_end.ply >= end.ply and not ours.outcome:
        _graft(ours, their_line)
        chose_for_us = any(_is_choice_of(friend.opponent, node) for node in their_line[end.ply : -1])
        return Merged.FROM_ELSEWHERE if chose_for_us or (their_end.ending and not resigned) else Merged.NEWER
    # A resignation can cross with a move. On both devices it then stands, and the move becomes a variation.
    if 0 in (end.ply, their_end.ply):  # nothing can be a variation of a game that ended at its start
        return _merge_at_the_start(ours, theirs, resigned)
    if agree and resigned and their_end.ply < end.ply:
        _graft(ours, their_line).promote()
        return Merged.NEWER
    _graft(ours, their_line)
    return Merged.CROSSED if agree and their_end.ply > end.ply else Merged.CONTRADICTS


def _merge_at_the_start(ours: Game, theirs: Game, resigned: bool) -> Merged:
    if not (resigned and theirs.end.ply == 0 and ours.end.ply == 1):
        return Merged.CONTRADICTS if theirs.outcome else Merged.OLDER
    ours.root.children, ours.root.ending = [], theirs.root.ending
    return Merged.NEWER


def _is_choice_of(side: Side, node: Node) -> bool:
    return node.position.turn is side and any(not move.is_pass for move in node.position.legal_moves())


def _graft(game: Game, line: list[Node]) -> Node:
    """Add a line beside what is there, and return its end. A line stops where a game has ended."""
    node, last = game.root, line[-1]
    for step in line[1:]:
        fitting = (
            child for child in node.children if child.move == step.move and _can_stand_for(child, step)
        )
        found = next(fitting, None)
        if not found:
            found = Node(step.position, step.move, node)
            node.children.append(found)
        node = found
    node.ending = last.ending
    return node


def _can_stand_for(node: Node, step: Node) -> bool:
    return node.ending == step.ending or not (node.ending or node.children)
