"""Moves and positions put into words."""

from typing import Literal, NamedTuple

from ebony_horse.rules.errors import EbonyHorseError, cause_of
from ebony_horse.rules.game import Node, Outcome
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.rules.position import Phase, Position, cells_of, contacts, flight_of
from ebony_horse.text import Text, as_sentence, either, every, sentences
from ebony_horse.text.keyed import Keyed


class Status(NamedTuple):
    """Whose turn it is, and what is asked of them."""

    headline: Text
    detail: Text | str | None = None
    side: Side | None = None
    tone: Literal["calm", "busy", "check", "good", "bad"] = "calm"


def sentence(error: EbonyHorseError) -> Text:
    return as_sentence(cause_of(error))


def narrate(node: Node) -> Text | None:
    """The move that led here, for those who cannot see it."""
    if not (node.move and node.parent):
        return None
    move, side = node.move, side_name(node.parent.position.turn)
    flight = flight_of(node.parent.position, move)
    if not flight:
        return Keyed("board.passed" if move.is_pass else "board.flipped", side=side, square=move.origin)
    count = len(flight.reflections)
    key = ("board.flew", "board.flew_once", "board.flew_often")[min(count, 2)]
    parts = [Keyed(key, side=side, origin=flight.origin, target=flight.landing, count=count)]
    if node.position.checked:
        parts.append(Keyed("board.checks", squares=every(*node.position.checked)))
    return sentences(*parts)


def result_status(outcome: Outcome) -> Status:
    winner, loser = side_name(outcome.winner), side_name(outcome.winner.opponent)
    how = Keyed(f"board.won_by_{outcome.reason}", winner=winner, loser=loser)
    return Status(Keyed("board.wins", side=winner), how, outcome.winner, "good")


def turn_status(node: Node, yours: bool = False) -> Status:
    """`yours` speaks to the one person who is playing, and not about a side."""
    position, turn = node.position, node.position.turn
    if position.winner:
        return result_status(Outcome(position.winner, "home"))
    who = "your" if yours else "side"
    if position.checked:
        duty = Keyed("board.must_move", squares=either(*position.checked))
        return Status(Keyed(f"board.{who}_check", side=side_name(turn)), duty, turn, "check")
    if position.phase is Phase.MOVE:
        return Status(
            Keyed(f"board.{who}_move", side=side_name(turn)), news(node) or Keyed("board.pick"), turn
        )
    return Status(Keyed(f"board.{who}_flip", side=side_name(turn)), _pass_outlook(position), turn)


def news(node: Node) -> Text | None:
    """What just happened that the board alone does not show."""
    if not (node.move and node.parent):
        return None
    mover = side_name(node.parent.position.turn)
    if node.parent.position.phase is Phase.PASSED and node.move.is_pass:
        return Keyed("board.flipping_ended")
    if node.parent.position.phase is Phase.MOVE and node.move.is_pass:
        return Keyed("board.forced_pass", side=mover)
    if node.move.target and not node.position.checked:
        stuck = contacts(cells_of(node.position), node.move.target)
        return Keyed("board.lapsed", squares=every(*stuck)) if stuck else None
    return None


def _pass_outlook(position: Position) -> Text:
    own, other = side_name(position.turn), side_name(position.turn.opponent)
    key = "board.pass_ends" if position.phase is Phase.PASSED else "board.pass_offers"
    return Keyed(key, own=own, other=other)
