"""Setting up and playing a game."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    # The levels climb from the ground to the ionosphere, and end with the horse that flies there.
    "level_title": ("Level {level} · {name}", "レベル{level}・{name}"),
    "level_1": ("Foal", "子馬"),
    "level_2": ("Pony", "ポニー"),
    "level_3": ("Colt", "若駒"),
    "level_4": ("Courser", "駿馬"),
    "level_5": ("Gale", "疾風"),
    "level_6": ("Comet", "彗星"),
    "level_7": ("Pegasus", "天馬"),
    "level_8": ("Ebony Horse", "黒檀の馬"),
    "you": ("You", "あなた"),
    # A new game
    "opponent": ("Opponent", "対戦相手"),
    "opponent_computer": ("Computer", "コンピューター"),
    "opponent_friend": ("Two players", "2人で対局"),
    "side": ("Your side", "あなたの手番"),
    "side_black": ("Black", "黒（先手）"),
    "side_white": ("White", "白（後手）"),
    "side_either": ("Random", "おまかせ"),
    "rules": ("Start", "始め方"),
    "rules_quick": ("Quick start", "クイックスタート"),
    "rules_full": ("Full rules", "正式ルール"),
    "about_quick": (
        "The middle rows are flipped already, and Black moves at once.",
        "中段が裏返った状態から、すぐに黒が動かします。",
    ),
    "about_full": (
        "The players first take turns to choose which pieces to flip.",
        "まず、どのコマを裏返すかを交互に決めます。",
    ),
    "from_here": ("The game goes on from the position on the board.", "いまの局面から対局します。"),
    "begin": ("Start the game", "対局開始"),
    # During it
    "thinking": ("{side} is thinking", "{side}が考えています"),
    "waking": ("The computer is getting ready", "コンピューターを準備しています"),
    "stalled": ("The computer has stopped", "コンピューターが止まっています"),
    "wait": ("It is the computer's turn.", "コンピューターの番です。"),
    "browsing": (
        "An earlier position. Make a move to play on from here.",
        "途中の局面です。指すと、ここから対局を続けます。",
    ),
    "browsing_only": ("An earlier position.", "途中の局面です。"),
    "to_latest": ("Latest move", "最新の局面へ"),
    "undo": ("Undo", "待った"),
    "undone": ("Taken back.", "待ったをしました。"),
    "resign": ("Resign", "投了"),
    "hint": ("Hint", "ヒント"),
    "hint_coming": ("Looking for a good move…", "良い手を探しています…"),
    "hint_piece": (
        "Try the piece on {origin}. Ask again to see where.",
        "{origin}のコマはどうでしょう。もう一度押すと行き先を示します。",
    ),
    "hint_flight": ("Try {origin} to {target}.", "{origin}から{target}はどうでしょう。"),
    "hint_flip": ("Try flipping {origin}.", "{origin}を裏返すのはどうでしょう。"),
    "hint_pass": ("Try passing.", "パスはどうでしょう。"),
    "send_link": ("Send your move as a link", "この手をリンクで送る"),
    # After it
    "you_win": ("You win!", "あなたの勝ちです！"),
    "rematch": ("Rematch", "もう一局"),
    "review": ("Review", "振り返る"),
}
