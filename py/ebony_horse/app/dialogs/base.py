from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from ebony_horse.app.app import App


_PAGE = 50


class Dialog:
    """While it is open, it is the first to be offered each action."""

    name: ClassVar[str]

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def is_open(self) -> bool:
        return self.app.dialog is self

    def closed(self) -> None:
        """The player has closed it, and is back in the mode."""


class Paged(Dialog):
    """A dialog with a list that may be long."""

    shown = _PAGE

    def on_show_more(self, _: str) -> None:
        self.shown += _PAGE
