"""What is wrong with a link."""

from ebony_horse.text import Cause, Text

DAMAGED = Cause("damaged", "it is damaged", "データが壊れています")
NEWER_VERSION = Cause(
    "newer_version",
    "it was made by a newer version of this page",
    "このページより新しいバージョンで作られています",
)
SEVERAL_GAMES = Cause("several_games", "it holds more than one game", "棋譜が複数入っています")
BAD_GAME_ID = Cause("bad_game_id", "an id is 6 to 24 letters and digits", "IDは6〜24文字の英数字です")


def link_too_long(limit: int) -> Cause:
    return Cause(
        "link_too_long",
        f"The link is longer than the limit of {limit} kB.",
        f"リンクが上限の{limit} kBを超えています。",
    )


def not_a_choice(word: str, choices: str) -> Cause:
    return Cause(
        "not_a_choice",
        f"“{word}” is not one of {choices}",
        f"「{word}」ではなく {choices} のいずれかが必要です",
    )


def no_such_ply(word: str, count: int) -> Cause:
    return Cause(
        "no_such_ply",
        f"“{word}” is not a turn from 0 to {count}",
        f"「{word}」は0から{count}までの手数ではありません",
    )


def bad_value(key: str, cause: Text) -> Text:
    return Text(
        f"The link's “{key}” cannot be used: {cause.en}.", f"リンクの「{key}」は使えません：{cause.ja}。"
    )


def bad_move(word: str, cause: Text, count: int) -> Text:
    return Text(
        f"The link's “moves” stop at {word}: {cause.en}. Turns kept: {count}.",
        f"リンクの「moves」の{word}を指せません：{cause.ja}。その前の{count}手を読み込みました。",
    )


def cut_game(key: str, count: int) -> Text:
    return Text(
        f"The link was cut short in “{key}”. Turns kept: {count}.",
        f"リンクが「{key}」の途中で切れています。残っていた{count}手を読み込みました。",
    )


def cut_value(key: str) -> Text:
    return Text(f"The link was cut short in “{key}”.", f"リンクが「{key}」の途中で切れています。")


def repeated_key(key: str) -> Text:
    return Text(
        f"The link gives “{key}” more than once; the first was used.",
        f"リンクに「{key}」が複数あります。最初のものを使いました。",
    )


def overruled(key: str) -> Text:
    return Text(
        f"The link's “{key}” was not used, because its “record” holds the whole game.",
        f"リンクの「record」に棋譜全体があるため、「{key}」は使いませんでした。",
    )
