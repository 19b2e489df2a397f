"""A board that shows the idea of the game. A move on it begins a first game."""

from ebony_horse.board.cursor import Cursor
from ebony_horse.board.hand import Hand
from ebony_horse.board.screen import Screen
from ebony_horse.draw.scene import Route, Scene
from ebony_horse.rules.flights import forward_flights
from ebony_horse.rules.game import Game
from ebony_horse.rules.geometry import Square
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position, cells_of
from ebony_horse.services.match import Match, computer
from ebony_horse.services.navigation import Navigator

# Flies over a piece and reflects once: the whole idea of the game in one short flight.
SHOWCASE = Route(forward_flights(cells_of(Position.quick_start()), Square.G7)[Square.H4])


class Home(Screen):
    mode = "home"

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.cursor = Cursor(Game(Position.quick_start()))
        self.hand = Hand(self.cursor, self)

    def scene(self) -> Scene:
        return self.cursor.scene()._replace(routes=(SHOWCASE,))

    def own_side(self) -> Side:
        return Side.BLACK

    def reason_to_wait(self) -> None:
        return None

    def play(self, move: Move) -> None:
        match = Match.between(Game(Position.quick_start()), {Side.WHITE: computer(1)})
        match.game.root.play(move)
        match.changed()
        self.navigator.open_match(match)
