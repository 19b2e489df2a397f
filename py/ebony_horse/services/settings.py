"""The player's preferences."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeAlias, TypeVar

from ebony_horse.openings.starts import HANDICAPS
from ebony_horse.rules.time_control import TimeControl
from ebony_horse.services.match import LEVELS
from ebony_horse.services.store import Store
from ebony_horse.text import LANGUAGES

Value = TypeVar("Value")
Theme: TypeAlias = Literal["auto", "light", "dark"]
Switch: TypeAlias = Literal["off", "on"]
Opponent: TypeAlias = Literal["computer", "friend", "link"]
OwnSide: TypeAlias = Literal["black", "white", "either"]
Start: TypeAlias = Literal["quick", "even", "full"]

TIME_CONTROLS = (
    None,
    TimeControl(60, increment=2),
    TimeControl(180, increment=2),
    TimeControl(300, increment=5),
    TimeControl(600, increment=10),
    TimeControl(0, byoyomi=30),
    TimeControl(300, byoyomi=10),
    TimeControl(600, byoyomi=30),
)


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


class TextSetting:
    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name
        stored = (store.read("settings") or {}).get(name)
        self.value = stored if isinstance(stored, str) else ""

    def choose(self, value: str) -> None:
        self.value = value
        self._store.update("settings", **{self._name: value})


class Settings:
    def __init__(self, store: Store) -> None:
        self.language = Setting(store, "language", LANGUAGES)
        self.theme = Setting[Theme](store, "theme", ("auto", "light", "dark"))
        self.sound = Setting[Switch](store, "sound", ("off", "on"))
        self.opponent = Setting[Opponent](store, "opponent", ("computer", "friend", "link"))
        self.level = Setting(store, "level", LEVELS)
        self.side = Setting[OwnSide](store, "side", ("black", "white", "either"))
        self.start = Setting[Start](store, "rules", ("quick", "even", "full"))
        # Between people and from level 4 up. Whoever chose the full rules before there were two keeps them.
        serious: tuple[Start, ...] = (
            ("full", "even", "quick") if self.start.value == "full" else ("even", "quick", "full")
        )
        self.serious_start = Setting(store, "serious_rules", serious)
        self.clock = Setting(store, "clock", TIME_CONTROLS)
        self.handicap = Setting(store, "handicap", (0, *HANDICAPS))
        self.tips = Setting[Switch](store, "tips", ("on", "off"))
        self.hints = Setting[Switch](store, "hints", ("off", "on"))  # between two people
        self.facing = Setting[Switch](store, "facing", ("off", "on"))
        self.name = TextSetting(store, "name")
