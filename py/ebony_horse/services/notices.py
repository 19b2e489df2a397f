"""Things that the player is told apart from the game's own status."""

from collections.abc import Callable
from typing import NamedTuple

from ebony_horse.text import Text

_MOST_PASSING = 3


class Offer(NamedTuple):
    label: Text
    press: Callable[[], object]
    hook: str | None = None


class Notice(NamedTuple):
    text: Text
    offer: Offer | None = None
    urgent: bool = False
    holds: Callable[[], bool] | None = None  # for a passing one that can stop being true


class Notices:
    """A passing notice tells of an event on this screen. A standing one lasts as long as it is true."""

    def __init__(self) -> None:
        self._passing: list[Notice] = []
        self._standing: list[Notice] = []
        self._dismissed: set[Text] = set()

    def shown(self) -> list[Notice]:
        """The most pressing first."""
        standing = [notice for notice in self._standing if notice.text not in self._dismissed]
        passing = [notice for notice in reversed(self._passing) if not notice.holds or notice.holds()]
        return sorted([*passing, *standing], key=lambda notice: not notice.urgent)

    def post(self, notice: Notice) -> None:
        others = [other for other in self._passing if other.text != notice.text]
        self._passing = [*others, notice][-_MOST_PASSING:]

    def stand(self, notices: list[Notice]) -> None:
        self._standing = notices
        self._dismissed &= {notice.text for notice in notices}

    def dismiss(self, notice: Notice) -> None:
        self._dismissed.add(notice.text)
        self._passing = [other for other in self._passing if other is not notice]

    def accept(self, notice: Notice) -> None:
        self._passing = [other for other in self._passing if other is not notice]
        if notice.offer:
            notice.offer.press()

    def clear_passing(self) -> None:
        self._passing = []
