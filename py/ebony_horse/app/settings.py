"""The player's preferences."""

from ebony_horse.app.players import LEVELS
from ebony_horse.app.store import Store
from ebony_horse.text import LANGUAGES

# Each setting's possible values, the default first.
CHOICES: dict[str, tuple[str, ...]] = {
    "language": LANGUAGES,
    "theme": ("auto", "light", "dark"),
    "sound": ("off", "on"),
    "opponent": ("computer", "friend"),
    "level": tuple(map(str, LEVELS)),
    "side": ("black", "white", "either"),
    "rules": ("quick", "full"),
}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = store.read("settings") or {}

    def __getitem__(self, name: str) -> str:
        value = self._values.get(name)
        return value if value in CHOICES[name] and value else CHOICES[name][0]

    def __setitem__(self, name: str, value: str) -> None:
        self._values[name] = value
        self._store.update("settings", **{name: value})
