"""The share dialog."""

from ebony_horse.text import Text

AS = Text("Share as", "共有の方法")
LINK = Text("Link", "リンク")
EMBED = Text("Embed", "埋め込み")
PICTURE = Text("Picture", "画像")
RECORD = Text("Record", "棋譜")
KIND = Text("What it opens", "開く内容")
KIND_REPLY = Text("The game so far, for a friend's next move", "ここまでの対局（相手が次の手を指す）")
KIND_REPLAY = Text("The whole game, with its comments", "棋譜全体（コメントつき）")
KIND_POSITION = Text("This position, to play on from", "この局面（続きを指せる）")
KIND_COMPUTER = Text("This position, against the computer", "この局面からコンピューターと対局")
KIND_PUZZLE = Text("This position, as a puzzle", "この局面を問題として")
TITLE_REPLAY = Text("Ebony Horse: replay a game", "黒檀の馬：棋譜を再生")
TITLE_POSITION = Text("Ebony Horse: play on from this position", "黒檀の馬：この局面から指す")
TITLE_COMPUTER = Text("Ebony Horse: play the computer", "黒檀の馬：コンピューターと対局")
TITLE_PUZZLE = Text("Ebony Horse: find the win", "黒檀の馬：勝ちを見つける問題")
PROOF_WORKING = Text("Proving that the position is won…", "必勝かどうかを調べています…")
PROOF_LOSS = Text(
    "The side to move loses this position, so it cannot be a puzzle.",
    "この局面は手番側の負けなので、問題にはできません。",
)
PROOF_UNKNOWN = Text(
    "No win could be proved. Try a position nearer the end.",
    "必勝手順を証明できませんでした。もっと終盤の局面でお試しください。",
)
LOCAL = Text(
    "This address is local, and your readers cannot reach it. Share from a published site.",
    "このアドレスはローカルのもので、読者からは開けません。公開されたサイトから共有してください。",
)
COPY = Text("Copy", "コピー")
COPIED = Text("Copied.", "コピーしました。")
COPY_BY_HAND = Text(
    "The text is selected; copy it yourself.", "テキストを選択しました。手動でコピーしてください。"
)
SAVE_RECORD = Text("Save file", "ファイルに保存")
GUIDE = Text("How to put this in a blog", "ブログに貼る方法")
TOOL_FLIGHT = Text("Flights", "軌道")
TOOL_MARK = Text("Marks", "印")
HOW_TO_FLIGHT = Text("Press a piece, then where it lands", "コマ、着地点の順に押します")
HOW_TO_MARK = Text("Press the squares to mark", "印をつけるマスを押します")
COLOUR = Text("Colour", "色")
GOLD = Text("Gold, solid", "金色の実線")
CYAN = Text("Cyan, dashed", "水色の破線")
PINK = Text("Pink, dotted", "ピンクの点線")
RED = Text("Red, dash and dot", "赤の一点鎖線")
COORDINATES = Text("Coordinates", "座標を表示")
CLEAR = Text("Clear", "書き込みを消す")
SAVE_PNG = Text("Save PNG", "PNG で保存")
SAVE_SVG = Text("Save SVG", "SVG で保存")


def title_players(black: str, white: str) -> Text:
    return Text(f"Ebony Horse: {black} v {white}", f"黒檀の馬：{black} 対 {white}")
