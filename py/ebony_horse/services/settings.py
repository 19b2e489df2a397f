"""The player's preferences."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeAlias, TypeVar

from ebony_horse.services.match import LEVELS
from ebony_horse.services.store import Store
from ebony_horse.text import LANGUAGES

Value = TypeVar("Value")
Theme: TypeAlias = Literal["auto", "light", "dark"]
Switch: TypeAlias = Literal["off", "on"]
Opponent: TypeAlias = Literal["computer", "friend"]
OwnSide: TypeAlias = Literal["black", "white", "either"]
Start: TypeAlias = Literal["quick", "full"]


class Setting(Generic[Value]):
    """One of `choices`, and at first the first of them."""

    def __init__(self, store: Store, name: str, choices: Sequence[Value]) -> None:
        self._store = store
        self._name = name
        stored = (store.read("settings") or {}).get(name)
        self.value = next((choice for choice in choices if str(choice) == stored), choices[0])

    def choose(self, value: Value) -> None:
        self.value = value
        self._store.update("settings", **{self._name: str(value)})


class Settings:
    def __init__(self, store: Store) -> None:
        self.language = Setting(store, "language", LANGUAGES)
        self.theme = Setting[Theme](store, "theme", ("auto", "light", "dark"))
        self.sound = Setting[Switch](store, "sound", ("off", "on"))
        self.opponent = Setting[Opponent](store, "opponent", ("computer", "friend"))
        self.level = Setting(store, "level", LEVELS)
        self.side = Setting[OwnSide](store, "side", ("black", "white", "either"))
        self.start = Setting[Start](store, "rules", ("quick", "full"))
