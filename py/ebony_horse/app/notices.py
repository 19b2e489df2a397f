"""Things that the player is told apart from the game's own status."""

from typing import NamedTuple

from ebony_horse.text import Text

_MOST = 3


class Notice(NamedTuple):
    """Something to tell the player, perhaps with a button: `action` is named by `label`."""

    text: Text
    urgent: bool = True
    action: str = ""
    label: Text | None = None
    lasting: bool = False  # it is not about the game on the board, so it outlives that


class Notices(list[Notice]):
    """The oldest first."""

    def post(self, notice: Notice) -> None:
        if notice not in self:
            self[:] = [*self, notice][-_MOST:]

    def withdraw(self, action: str) -> None:
        self[:] = [notice for notice in self if notice.action != action]

    def keep_only_lasting(self) -> None:
        self[:] = [notice for notice in self if notice.lasting]
