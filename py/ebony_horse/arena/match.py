"""A match is pairs of games. A pair shares its opening and swaps the colours, so that luck cancels out."""

from collections.abc import Iterable, Iterator
from math import sqrt
from statistics import mean, stdev

from ebony_horse.arena.players import Player
from ebony_horse.rules.game import Game
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position


class Match:
    def __init__(self, first: Player, second: Player) -> None:
        self.first = first
        self.second = second
        self.shares: list[float] = []  # the first player's, of each finished pair

    def play(self, openings: Iterable[Position]) -> Iterator[Game]:
        """Each game as it ends."""
        for opening in openings:
            game = play_game(opening, black=self.first, white=self.second)
            yield game
            rematch = play_game(opening, black=self.second, white=self.first)
            wins = (game.end.position.winner is Side.BLACK) + (rematch.end.position.winner is Side.WHITE)
            self.shares.append(wins / 2)
            yield rematch

    @property
    def score(self) -> float:
        return mean(self.shares)

    def standing(self) -> str:
        return f"{self.score:.1%} ± {100 * min(1, margin(self.shares)):.1f}"

    def __str__(self) -> str:
        games, wins = 2 * len(self.shares), round(2 * sum(self.shares))
        return (
            f"{self.first.name} against {self.second.name}: "
            f"{self.standing()} of {games} games ({wins} won, {games - wins} lost)"
        )


def play_game(start: Position, black: Player, white: Player) -> Game:
    game = Game(start, {"Black": black.name, "White": white.name})
    black.new_game()
    white.new_game()
    node = game.root
    while not node.position.winner:
        mover = black if node.position.turn is Side.BLACK else white
        node = node.add(mover.choose(node.position))
    return game


def margin(shares: list[float]) -> float:
    """Half the 95% interval. One pair won and one lost are added, or a sweep would seem certain."""
    padded = [*shares, 0.0, 1.0]
    students_t = 1.96 + 2.4 / len(shares)  # near enough
    return students_t * stdev(padded) / sqrt(len(shares))
