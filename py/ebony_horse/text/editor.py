"""The position editor."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "figure_only": ("A figure, not yet playable", "図としてのみ使えます"),
    "tool": ("Tool", "ツール"),
    "tool_move": ("Move", "動かす"),
    "tool_flip": ("Flip", "裏返す"),
    "tool_check": ("Put in check", "チェックをつける"),
    "tool_remove": ("Remove", "取り除く"),
    "how_to_move": ("Move any piece to any square.", "どのコマも、好きなマスへ動かせます。"),
    "how_to_flip": ("Press a piece to flip it.", "コマを押すと裏返ります。"),
    "how_to_check": (
        "Press a piece to put it in check or out of it.",
        "コマを押すと、チェックをつけたり外したりできます。",
    ),
    "how_to_place": ("Press a square to put this piece there.", "マスを押すと、選んだコマを置きます。"),
    "how_to_remove": ("Press a piece to take it off the board.", "コマを押すと取り除きます。"),
    "turn": ("Side to move", "手番"),
    "phase": ("Phase", "フェーズ"),
    "phase_flip": ("Flipping", "裏返し"),
    "phase_passed": ("Flipping, after a pass", "裏返し（直前がパス）"),
    "phase_move": ("Moving", "移動"),
    "text": ("Position as text", "局面のテキスト"),
    "replaced": ("The board has been replaced.", "盤面を入れ替えました。"),
    "start": ("Start", "初期配置"),
    "quick": ("Quick start", "クイックスタート"),
    "empty": ("Clear", "すべて消す"),
}
