"""A few things that a newcomer needs to hear, each said once, when it first applies."""

from collections.abc import Iterator

from ebony_horse.board.cursor import is_flipping
from ebony_horse.coach.counting import rows_flown, rows_in_hand, shortest_flight
from ebony_horse.features.play import words
from ebony_horse.rules.game import Node
from ebony_horse.services.progress import Progress
from ebony_horse.services.settings import Setting, Switch
from ebony_horse.text import Text, either

_HASTY_ROWS = 3  # beyond the shortest flight on offer
_FEW_ROWS = 12


class Tips:
    def __init__(self, said: Progress, switch: Setting[Switch]) -> None:
        self._said = said
        self._switch = switch

    def take(self, node: Node, holding: bool) -> Text | None:
        """One for the person who is to move here. It will not be given again."""
        if self._switch.value == "off":
            return None
        for name, tip in _applying(node, holding):
            if name not in self._said.done:
                self._said.add(name)
                return tip
        return None


def _applying(node: Node, holding: bool) -> Iterator[tuple[str, Text]]:
    position = node.position
    if is_flipping(node):
        yield "flip", words.TIP_FLIP
    elif holding:
        yield "cost", words.TIP_COST
    elif position.checked:
        yield "check", words.tip_check(either(*position.checked))
    else:
        yield "goal", words.TIP_GOAL
        own = node.parent  # after the player's own last move
        if own and own.parent and own.move and own.move.target:
            flown, needed = rows_flown(own.move), shortest_flight(own.parent.position)
            if flown - needed >= _HASTY_ROWS and not own.position.checked:
                yield "slow", words.tip_slow(flown, needed)
        if rows_in_hand(position, position.turn) <= _FEW_ROWS:
            yield "home", words.TIP_HOME
