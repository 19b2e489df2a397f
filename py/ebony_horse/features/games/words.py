"""Importing records, and the games kept on the device."""

from ebony_horse.services.distant import Standing
from ebony_horse.text import Text

STUDY = Text("Record", "棋譜")
OPENED = Text("Opened, not yet kept.", "棋譜を開きました。まだ保存はしていません。")
SHOW_MORE = Text("Show more", "もっと見る")
NONE = Text(
    "The games you play are kept here, on this device.", "対局はこの端末に保存され、ここに表示されます。"
)
WON = Text("Won", "勝ち")
LOST = Text("Lost", "負け")
EXPORT = Text("Export", "書き出す")
PASTE = Text("Paste a record", "棋譜を貼り付け")
READ = Text("Open", "開く")
CHOOSE_FILE = Text("Choose a file", "ファイルを選ぶ")
DROP = Text(
    "You can also drop a file anywhere on the page.", "ページにファイルをドロップしても読み込めます。"
)
UNREADABLE_FILE = Text("The browser could not read that file.", "そのファイルを読み取れませんでした。")
KEEP_ALL = Text("Keep all in My games", "すべて対局履歴に保存")
DELETED = Text("Deleted", "削除しました")
STANDINGS: dict[Standing, Text] = {
    "your_move": Text("Your move", "あなたの番"),
    "to_send": Text("Not sent yet", "未送信"),
    "waiting": Text("Waiting", "返事待ち"),
}
NOT_SAVED = Text("Not saved", "未保存")
READING = Text("Reading…", "読み込み中…")
MAY_BE_CLEARED = Text(
    "This browser has not promised to keep these games: Safari clears them after seven days of use "
    "without a visit. Export them now and then, or install the game from the browser's menu.",
    "このブラウザは保存データを消すことがあります（Safari では、訪問のないまま7日間使うと消えます）。"
    "ときどき書き出すか、ブラウザのメニューからアプリとして追加してください。",
)


def versus(black: Text, white: Text) -> Text:
    return Text(f"{black.en} v {white.en}", f"{black.ja} 対 {white.ja}")


def delete(game: Text) -> Text:
    return Text(f"Delete {game.en}", f"「{game.ja}」を削除")


def set_aside(count: int) -> Text:
    return Text(
        f"Saved items set aside because they are damaged or from a newer version: {count}",
        f"壊れているか、新しいバージョンで保存されたデータが{count}件あります。",
    )


def found(count: int) -> Text:
    return Text(f"The file has {count} games. Choose one.", f"{count}局あります。開く対局を選んでください。")


def more_notes(count: int) -> Text:
    return Text(f"Further notes: {count}", f"ほかに{count}件の注記があります。")


def turns(count: int) -> Text:
    return Text("1 turn" if count == 1 else f"{count} turns", f"{count}手")


def export_all(part: int, parts: int) -> Text:
    if parts == 1:
        return Text("Export all", "すべて書き出す")
    return Text(f"Export part {part} of {parts}", f"書き出す（{part}/{parts}）")


def accuracy(figures: str) -> Text:
    return Text(f"accuracy {figures}", f"正確度{figures}")


def trend(games: int, latest: int, average: int) -> Text:
    return Text(
        f"Your accuracy in the last {games} reviewed games: {average}% on average, {latest}% in the latest.",
        f"振り返りをした直近{games}局の正確度：平均{average}%、最新{latest}%",
    )
