"""The share dialog, and the pictures that it and `ebony-horse diagram` draw."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "as": ("Share as", "共有の方法"),
    "link": ("Link", "リンク"),
    "embed": ("Embed", "埋め込み"),
    "picture": ("Picture", "画像"),
    "record": ("Record", "棋譜"),
    "kind": ("What it opens", "開く内容"),
    "kind_reply": ("The game so far, for a friend's next move", "ここまでの対局（相手が次の手を指す）"),
    "kind_replay": ("The whole game, with its comments", "棋譜全体（コメントつき）"),
    "kind_position": ("This position, to play on from", "この局面（続きを指せる）"),
    "kind_computer": ("This position, against the computer", "この局面からコンピューターと対局"),
    "kind_puzzle": ("This position, as a puzzle", "この局面を問題として"),
    "title_players": ("Ebony Horse: {black} v {white}", "黒檀の馬：{black} 対 {white}"),
    "title_replay": ("Ebony Horse: replay a game", "黒檀の馬：棋譜を再生"),
    "title_position": ("Ebony Horse: play on from this position", "黒檀の馬：この局面から指す"),
    "title_computer": ("Ebony Horse: play the computer", "黒檀の馬：コンピューターと対局"),
    "title_puzzle": ("Ebony Horse: find the win", "黒檀の馬：勝ちを見つける問題"),
    "proof_working": ("Proving that the position is won…", "必勝かどうかを調べています…"),
    "proof_loss": (
        "The side to move loses this position, so it cannot be a puzzle.",
        "この局面は手番側の負けなので、問題にはできません。",
    ),
    "proof_unknown": (
        "No win could be proved. Try a position nearer the end.",
        "必勝手順を証明できませんでした。もっと終盤の局面でお試しください。",
    ),
    "local": (
        "This address is local, and your readers cannot reach it. Share from a published site.",
        "このアドレスはローカルのもので、読者からは開けません。公開されたサイトから共有してください。",
    ),
    "copy": ("Copy", "コピー"),
    "copied": ("Copied.", "コピーしました。"),
    "copy_by_hand": (
        "The text is selected; copy it yourself.",
        "テキストを選択しました。手動でコピーしてください。",
    ),
    "save_record": ("Save file", "ファイルに保存"),
    "guide": ("How to put this in a blog", "ブログに貼る方法"),
    # Pictures
    "tool_flight": ("Flights", "軌道"),
    "tool_mark": ("Marks", "印"),
    "how_to_flight": ("Press a piece, then where it lands", "コマ、着地点の順に押します"),
    "how_to_mark": ("Press the squares to mark", "印をつけるマスを押します"),
    "colour": ("Colour", "色"),
    "gold": ("Gold, solid", "金色の実線"),
    "cyan": ("Cyan, dashed", "水色の破線"),
    "pink": ("Pink, dotted", "ピンクの点線"),
    "red": ("Red, dash and dot", "赤の一点鎖線"),
    "coordinates": ("Coordinates", "座標を表示"),
    "clear": ("Clear", "書き込みを消す"),
    "save_png": ("Save PNG", "PNG で保存"),
    "save_svg": ("Save SVG", "SVG で保存"),
    "no_such_colour": ("the colours are {colours}", "使える色は {colours} です"),
    "not_a_flight": ("only a flight, like g5-f4, can be drawn", "描けるのは g5-f4 のような移動だけです"),
}
