"""How much time each player has."""

import re
from typing import NamedTuple

from ebony_horse.rules import words
from ebony_horse.rules.errors import EbonyHorseError

# Whatever encodes forms turns a `+` into a space.
_WRITTEN = r"([0-9]{1,6})(?:[+ ]([0-9]{1,6}))?(?:/([0-9]{1,6}))?"


class TimeControl(NamedTuple):
    """All in seconds."""

    seconds: int
    increment: int = 0  # added after each move
    byoyomi: int = 0  # allowed for each move once `seconds` are spent

    @classmethod
    def parse(cls, text: str) -> "TimeControl":
        """Read `300+5`, `600/30` or `300`. Raises `EbonyHorseError`."""
        match = re.fullmatch(_WRITTEN, text.strip())
        control = cls(*map(int, match.groups("0"))) if match else cls(0)
        if not (control.seconds or control.byoyomi):
            raise EbonyHorseError(words.BAD_TIME_CONTROL, text)
        return control

    def __str__(self) -> str:
        increment = f"+{self.increment}" if self.increment or not self.byoyomi else ""
        byoyomi = f"/{self.byoyomi}" if self.byoyomi else ""
        return f"{self.seconds}{increment}{byoyomi}"
