"""Setting up and playing a game."""

from ebony_horse.rules.geometry import Square
from ebony_horse.services.settings import Opponent, OwnSide, Start
from ebony_horse.text import Text

SIDE = Text("Your side", "あなたの手番")
RULES = Text("Start", "始め方")
FROM_HERE = Text("The game goes on from the position on the board.", "いまの局面から対局します。")
BEGIN = Text("Start the game", "対局開始")
WAKING = Text("The computer is getting ready", "コンピューターを準備しています")
STALLED = Text("The computer has stopped", "コンピューターが止まっています")
BROWSING = Text(
    "An earlier position. Make a move to play on from here.",
    "途中の局面です。指すと、ここから対局を続けます。",
)
BROWSING_ONLY = Text("An earlier position.", "途中の局面です。")
TO_LATEST = Text("Latest move", "最新の局面へ")
UNDO = Text("Undo", "待った")
UNDONE = Text("Taken back.", "待ったをしました。")
RESIGN = Text("Resign", "投了")
HINT = Text("Hint", "ヒント")
HINT_COMING = Text("Looking for a good move…", "良い手を探しています…")
HINT_PASS = Text("Try passing.", "パスはどうでしょう。")
SEND_LINK = Text("Send your move as a link", "この手をリンクで送る")
YOU_WIN = Text("You win!", "あなたの勝ちです！")
REMATCH = Text("Rematch", "もう一局")
OPPONENTS: dict[Opponent, Text] = {
    "computer": Text("Computer", "コンピューター"),
    "friend": Text("Two players", "2人で対局"),
}
SIDES: dict[OwnSide, Text] = {
    "black": Text("Black", "黒（先手）"),
    "white": Text("White", "白（後手）"),
    "either": Text("Random", "おまかせ"),
}
STARTS: dict[Start, Text] = {
    "quick": Text("Quick start", "クイックスタート"),
    "full": Text("Full rules", "正式ルール"),
}
ABOUT: dict[Start, Text] = {
    "quick": Text(
        "The middle rows are flipped already, and Black moves at once.",
        "中段が裏返った状態から、すぐに黒が動かします。",
    ),
    "full": Text(
        "The players first take turns to choose which pieces to flip.",
        "まず、どのコマを裏返すかを交互に決めます。",
    ),
}
RESIGN_QUESTION = Text("Resign this game?", "投了しますか？")
RESULT_STANDS = Text("The result will stand.", "結果は取り消せません。")
PLAY_ON = Text("Play on", "対局を続ける")


def thinking(side: Text) -> Text:
    return Text(f"{side.en} is thinking", f"{side.ja}が考えています")


def hint_piece(origin: Square) -> Text:
    return Text(
        f"Try the piece on {origin}. Ask again to see where.",
        f"{origin}のコマはどうでしょう。もう一度押すと行き先を示します。",
    )


def hint_flight(origin: Square, target: Square) -> Text:
    return Text(f"Try {origin} to {target}.", f"{origin}から{target}はどうでしょう。")


def hint_flip(origin: Square) -> Text:
    return Text(f"Try flipping {origin}.", f"{origin}を裏返すのはどうでしょう。")
