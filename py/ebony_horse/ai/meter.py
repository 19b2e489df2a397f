"""How searches share the processor: they count positions, and pause every so often.

A search is a generator that knows no limit. Whoever drives it stops resuming it when the budget is spent.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

_Result = TypeVar("_Result")
Pausing: TypeAlias = Generator[None, None, _Result]

_NODES_BETWEEN_PAUSES = 200


class Meter:
    __slots__ = ("next_pause", "nodes")

    def __init__(self) -> None:
        self.nodes = 0
        self.next_pause = 0

    def pause(self) -> Pausing[None]:
        """Due once `nodes` reaches `next_pause`."""
        self.next_pause = self.nodes + _NODES_BETWEEN_PAUSES
        yield

    def spend(self, work: Pausing[object], nodes: float) -> Pausing[bool]:
        """Resume `work` for about this many nodes, and say whether it finished."""
        limit = self.nodes + nodes
        for _ in work:
            yield
            if self.nodes >= limit:
                return False
        return True
