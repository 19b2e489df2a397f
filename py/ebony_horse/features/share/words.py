"""The share dialog."""

from ebony_horse.draw.reel import Playing, Theme
from ebony_horse.text import Text

AS = Text("Share as", "共有の方法")
LINK = Text("Link", "リンク")
EMBED = Text("Embed", "埋め込み")
PICTURE = Text("Picture", "画像")
RECORD = Text("Record", "棋譜")
KIND = Text("What it opens", "開く内容")
KIND_REPLY = Text("The game so far, for a friend's next move", "ここまでの対局（相手が次の手を指す）")
KIND_FIGURE = Text("This figure, with its drawing", "この図（書き込みつき）")
KIND_REPLAY = Text("The whole game, with its comments", "棋譜全体（コメントつき）")
KIND_POSITION = Text("This position, to play on from", "この局面（続きを指せる）")
KIND_COMPUTER = Text("This position, against the computer", "この局面からコンピューターと対局")
KIND_PUZZLE = Text("This position, as a puzzle", "この局面を問題として")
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

PLAYING = Text("Plays", "再生")
PLAYINGS: dict[Playing, Text] = {
    "steps": Text("When asked", "読者が進める"),
    "once": Text("Once", "自動で1回"),
    "loop": Text("In a loop", "繰り返す"),
}
COLOURS = Text("Colours", "配色")
THEMES: dict[Theme, Text] = {
    "auto": Text("Automatic", "自動"),
    "light": Text("Light", "ライト"),
    "dark": Text("Dark", "ダーク"),
}
BOARD_ONLY = Text("Board only", "盤だけを表示")

SHOWS = Text("What it shows", "画像の内容")
SHOWS_BOARD = Text("This board, still", "この盤面（静止画）")
SHOWS_ARROWS = Text("The drawn flights, one by one", "描いた軌道を順に")
LAST_MOVE = Text("The last move", "直前の1手")
SHOWS_STRETCH = Text("Some moves", "範囲を選んだ手")
SHOWS_GAME = Text("The whole game", "棋譜全体")
FROM = Text("First move", "この手から")
TO = Text("Final move", "この手まで")
COORDINATES = Text("Coordinates", "座標を表示")
PREVIEW = Text("Preview", "プレビュー")
PLAY_PREVIEW = Text("Play the preview", "プレビューを再生")
PAUSE_PREVIEW = Text("Stop the preview", "プレビューを止める")
SAVE_GIF = Text("Save GIF", "GIF で保存")
SAVE_PNG = Text("Save PNG", "PNG で保存")
SAVE_SVG = Text("Save SVG", "SVG で保存")
COPY_IMAGE = Text("Copy image", "画像をコピー")
WHAT_MOVES = Text(
    "GIF and SVG move, and nearly every service takes a GIF. PNG and the copy are still.",
    "GIF と SVG は動きます。GIF はほとんどのサービスに貼れます。PNG とコピーは静止画です。",
)
HOW_TO_MOVE = Text(
    "For a picture that moves, choose a move or draw a flight.",
    "手を選ぶか軌道を描くと、動く画像も作れます。",
)
MAKING_GIF = Text("Making the GIF", "GIF を作成中")
CANCELLED = Text("Cancelled.", "中止しました。")
GIF_FAILED = Text(
    "The GIF could not be made. Check your connection and reload the page.",
    "GIF を作れませんでした。接続を確認して、ページを再読み込みしてください。",
)
IMAGE_NOT_COPIED = Text(
    "This browser did not allow the copy. Save the PNG instead.",
    "このブラウザではコピーできませんでした。PNG で保存してください。",
)


def made(name: str) -> Text:
    return Text(f"{name} is ready.", f"{name} ができました。")
