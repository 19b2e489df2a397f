"""Solving puzzles."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    # The stages
    "solving": ("{side} to play and win", "{side}番。勝ちを見つけましょう"),
    "only_one": ("Only one move wins.", "勝てる手は1つだけです。"),
    "keep_going": ("Right! Keep going", "正解！続けてください"),
    "any_win": ("Any move that keeps the win will do.", "勝ちを逃さない手なら、どれでも正解です。"),
    "judging": ("Looking for a defence", "受けを探しています"),
    "refuted": ("That lets the win go", "その手では勝てません"),
    "refuted_detail": (
        "{side} answers {move}, and wins by force.",
        "{side}に{move}と応じられ、負けになります。",
    ),
    "unproved": ("That could not be proved", "勝ちを読み切れません"),
    "unproved_detail": (
        "The search found no sure win after that move. Look for a clearer one.",
        "その手のあとの必勝手順は見つかりませんでした。もっとはっきりした手を探しましょう。",
    ),
    "solved": ("Solved!", "正解です！"),
    "well_done": ("You found the win.", "見事に勝ち切りました。"),
    "helped": (
        "Start again and find it unaided to count it.",
        "答えを見ずに解くと、正解として記録されます。",
    ),
    "no_win": ("This is not a puzzle", "問題になっていません"),
    "no_win_detail": (
        "No forced win can be proved in this position.",
        "この局面では、必勝手順を証明できません。",
    ),
    "retry_first": ("Press “Try again” to take that move back.", "「やり直す」を押すと、その手を戻せます。"),
    # Controls
    "try_again": ("Try again", "やり直す"),
    "restart": ("Start again", "最初から"),
    "show_move": ("Show move", "答えを見る"),
    "next": ("Next puzzle", "次の問題"),
    "number": ("Puzzle {number}", "第{number}問"),
    "turns": ("Turns to win: {turns}", "{turns}手で勝ち"),
    "grade": ("{title} · {solved} of {count}", "{title}・{solved}/{count}問"),
}
