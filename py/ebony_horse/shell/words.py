"""The page around the board: its menu and its notices."""

from ebony_horse.services.settings import Switch, Theme
from ebony_horse.text import Text

BACK_TO_PLAY = Text("Back to playing", "対局に戻る")
MY_GAMES = Text("My games", "対局履歴")
CLOSE = Text("Close", "閉じる")
DISMISS = Text("Dismiss", "閉じる")
THEME = Text("Colours", "配色")
SOUND = Text("Sound", "効果音")
GAME_KEPT = Text("The game you were playing is kept.", "途中の対局は保存してあります。")
UNREADABLE = Text(
    "A saved game is damaged or comes from a newer version. It is set aside for you to export.",
    "保存された対局が壊れているか、新しいバージョンのものです。書き出せるように残してあります。",
)
UPDATE_READY = Text(
    "A new version is ready. Your game is kept.", "新しいバージョンがあります。対局はそのまま残ります。"
)
UPDATE = Text("Update", "更新")
RELOAD = Text("Reload", "再読み込み")
THEMES: dict[Theme, Text] = {
    "auto": Text("Automatic", "自動"),
    "light": Text("Light", "ライト"),
    "dark": Text("Dark", "ダーク"),
}
SWITCH: dict[Switch, Text] = {
    "off": Text("Off", "オフ"),
    "on": Text("On", "オン"),
}
FAULT = Text("Something went wrong. Reloading may help.", "問題が起きました。再読み込みをお試しください。")
FIRST_SCREEN = Text("To the first screen", "最初の画面へ")
OPENING = Text("Opening…", "開いています…")
GONE = Text("That game was deleted in another tab.", "その対局は別のタブで削除されました。")
NOT_LOADED = Text(
    "That part of the game could not be downloaded.", "その機能をダウンロードできませんでした。"
)
