"""One game as the player has it open: its tree, a cursor, and the way the board faces."""

from collections.abc import Iterable

from ebony_horse.app.ports import Data
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.moves import PASS, Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Phase, cells_of


class Sitting:
    def __init__(self, game: Game, cursor: Node | None = None, view: Side = Side.BLACK) -> None:
        self.game = game
        self.cursor = cursor or game.end
        self.view = view
        self.id = ""  # none until it is first saved
        self.updated = 0.0

    def to_data(self, mode: str) -> Data:
        """The stored form. `summary` spares a list of games from reading every record."""
        from ebony_horse.records.writer import write_game

        outcome = self.game.outcome
        return {
            "id": self.id,
            "updated": self.updated,
            "mode": mode,
            "record": write_game(self.game),
            "cursor": self.cursor.path(),
            "view": self.view.value,
            "summary": {
                "tags": self.game.tags,
                "cells": cells_of(self.cursor.position),
                "turns": self.game.end.ply,
                "winner": outcome.winner.value if outcome else None,
            },
        }

    @classmethod
    def from_data(cls, data: Data) -> "Sitting":
        """Raises `ValueError` if the data is damaged."""
        from ebony_horse.records.reader import read_games

        match data:
            case {
                "id": str(game_id),
                "updated": float(updated) | int(updated),
                "record": str(record),
                "cursor": list(path),
                "view": str(view),
            } if all(isinstance(index, int) for index in path):
                [(game, _)] = read_games(record)
                sitting = cls(game, game.follow(path), Side(view))
                sitting.id, sitting.updated = game_id, updated
                return sitting
        raise ValueError("not a saved game")

    def copy(self) -> "Sitting":
        """The same game and cursor, with no node in common and not yet saved."""
        copy = Sitting.from_data(self.to_data(mode=""))
        copy.id = ""
        return copy


def must_pass(node: Node) -> bool:
    position = node.position
    return position.phase is Phase.MOVE and not position.checked and position.legal_moves() == [PASS]


def with_forced_pass(node: Node) -> Node:
    """The node itself, or the one after it if passing is all that can be done there."""
    return node.play(PASS) if must_pass(node) else node


def moves_to(node: Node) -> list[Move]:
    return [step.move for step in node.history() if step.move]


def game_up_to(node: Node, tags: Iterable[tuple[str, str]] = ()) -> Game:
    """A new game of just the moves that lead to `node`."""
    game = Game(node.history()[0].position, dict(tags))
    end = game.root
    for move in moves_to(node):
        end = end.add(move)
    return game
