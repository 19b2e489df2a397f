"""Importing records, and the games kept on the device."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "versus": ("{black} v {white}", "{black} 対 {white}"),
    "one_turn": ("1 turn", "1手"),
    "turns": ("{turns} turns", "{turns}手"),
    "study": ("Record", "棋譜"),
    "opened": ("Opened, not yet kept.", "棋譜を開きました。まだ保存はしていません。"),
    "unfinished": ("Unfinished", "未終局"),
    "show_more": ("Show more", "もっと見る"),
    # My games
    "none": (
        "The games you play are kept here, on this device.",
        "対局はこの端末に保存され、ここに表示されます。",
    ),
    "won": ("Won", "勝ち"),
    "lost": ("Lost", "負け"),
    "delete": ("Delete {game}", "「{game}」を削除"),
    "deleted": ("The game is deleted.", "対局を削除しました。"),
    "export": ("Export", "書き出す"),
    "export_all": ("Export all", "すべて書き出す"),
    "set_aside": (
        "Saved items set aside because they are damaged or from a newer version: {count}",
        "壊れているか、新しいバージョンで保存されたデータが{count}件あります。",
    ),
    # Importing
    "paste": ("Paste a record", "棋譜を貼り付け"),
    "read": ("Open", "開く"),
    "choose_file": ("Choose a file", "ファイルを選ぶ"),
    "drop": (
        "You can also drop a file anywhere on the page.",
        "ページにファイルをドロップしても読み込めます。",
    ),
    "unreadable_file": ("The browser could not read that file.", "そのファイルを読み取れませんでした。"),
    "reading": ("Reading game {count}…", "{count}局目を読み込み中…"),
    "keeping": ("Saving game {count}…", "{count}局目を保存中…"),
    "found": ("The file has {count} games. Choose one.", "{count}局あります。開く対局を選んでください。"),
    "more_notes": ("Further notes: {count}", "ほかに{count}件の注記があります。"),
    "keep_all": ("Keep all in My games", "すべて対局履歴に保存"),
}
