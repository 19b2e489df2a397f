"""What a `go` line asks for."""

from math import inf
from typing import NamedTuple

from ebony_horse.ai.levels import LEVELS, Level

_LONGEST_NUMBER = 15
_USAGE = "write go movetime MS or go nodes N, with multipv K if wanted; go level 1 to 8; or go solve NODES"


class ProtocolError(ValueError):
    """A line that the engine does not understand."""


class Request(NamedTuple):
    nodes: float = inf
    seconds: float = inf
    lines: int | None = None  # given only for analysis
    level: Level | None = None
    solve: bool = False

    @classmethod
    def parse(cls, words: list[str]) -> "Request":
        match words:
            case ["level", number] if _number(number) in LEVELS:
                level = LEVELS[int(number)]
                return cls(nodes=level.nodes, level=level)
            case ["solve", number]:
                return cls(nodes=_number(number), solve=True)
            case ["nodes", number]:
                return cls(nodes=_number(number))
            case ["movetime", number]:
                return cls(seconds=_number(number) / 1000)
            case ["nodes" | "movetime", _, "multipv", number] if _number(number):
                return cls.parse(words[:2])._replace(lines=int(number))
        raise ProtocolError(_USAGE)


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER):
        raise ProtocolError(_USAGE)
    return int(word)
