"""Plays a whole game against the computer through the page's hooks, in any browser."""

import random
from collections.abc import Callable

from ebony_horse import Move, Phase, Position, Side

_PASS = Move.parse("pass")


def against_level(level: int) -> str:
    return f"#black=human&white={level}"


def play_game(click: Callable[[str], object], changed: Callable[[str], str]) -> Position:
    """Plays Black at random from the start against the computer, and returns the final position.

    `click` takes a selector. `changed` waits until the board shows a position other than the one given.
    """
    rng = random.Random(1)
    shown = changed("")
    if shown != str(Position.start()):
        raise AssertionError(f"the page opened on {shown}, not on a new game")
    while True:
        position = Position.parse(shown)
        moves = list(position.legal_moves())
        if not moves:
            return position
        if position.turn is Side.BLACK and moves != [_PASS]:  # the page plays a forced pass itself
            flipped_enough = position.phase is not Phase.MOVE and "B" in shown
            for selector in selectors(str(_PASS if flipped_enough else rng.choice(moves))):
                click(selector)
        shown = changed(shown)


def selectors(move: str) -> list[str]:
    """What to click, in order, to make a move."""
    if move == "pass":
        return ["[data-action=pass]"]
    return [f"[data-square={square}]" for square in move.removeprefix("*").split("-")]
