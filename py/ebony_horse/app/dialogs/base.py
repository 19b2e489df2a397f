from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from ebony_horse.app.app import App


class Dialog:
    """While it is open, it is the first to be offered each action."""

    name: ClassVar[str]

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def is_open(self) -> bool:
        return self.app.dialog is self
