"""Who plays a game. The computer's level is a tag, so that it travels with the record."""

from ebony_horse.rules.game import Game
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

LEVELS = range(1, 9)
NAME_TAGS = {Side.BLACK: "Black", Side.WHITE: "White"}
LEVEL_TAGS = {Side.BLACK: "BlackLevel", Side.WHITE: "WhiteLevel"}
_LEVEL_BY_TEXT = {str(level): level for level in LEVELS}


def level_of(tags: dict[str, str], side: Side) -> int | None:
    """None for a person."""
    return _LEVEL_BY_TEXT.get(tags.get(LEVEL_TAGS[side], ""))


def people(tags: dict[str, str]) -> list[Side]:
    return [side for side in Side if not level_of(tags, side)]


def seat(game: Game, side: Side, level: int | None) -> None:
    """Give the side to the computer at this level, or to a person."""
    if old := level_of(game.tags, side):
        del game.tags[LEVEL_TAGS[side]]
        if game.tags.get(NAME_TAGS[side]) == _recorded_name(old):
            del game.tags[NAME_TAGS[side]]
    if level:
        game.tags.setdefault(NAME_TAGS[side], _recorded_name(level))
        game.tags[LEVEL_TAGS[side]] = str(level)


def player_name(tags: dict[str, str], side: Side) -> Text | str:
    name, level = tags.get(NAME_TAGS[side]), level_of(tags, side)
    if level and name in (None, _recorded_name(level)):
        return level_title(level)
    return name or (Keyed("play.you") if people(tags) == [side] else side_name(side))


def level_title(level: int) -> Text:
    return Keyed("play.level_title", level=level, name=Keyed(f"play.level_{level}"))


def _recorded_name(level: int) -> str:
    return f"Level {level}"
