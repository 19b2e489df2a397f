"""Solving puzzles."""

from ebony_horse.rules.moves import Move
from ebony_horse.text import Text

ONLY_ONE = Text("Only one move wins.", "勝てる手は1つだけです。")
KEEP_GOING = Text("Right! Keep going", "正解！続けてください")
ANY_WIN = Text("Any move that keeps the win will do.", "勝ちを逃さない手なら、どれでも正解です。")
JUDGING = Text("Looking for a defence", "受けを探しています")
REFUTED = Text("That lets the win go", "その手では勝てません")
UNPROVED = Text("That could not be proved", "勝ちを読み切れません")
UNPROVED_DETAIL = Text(
    "The search found no sure win after that move. Look for a clearer one.",
    "その手のあとの必勝手順は見つかりませんでした。もっとはっきりした手を探しましょう。",
)
SOLVED = Text("Solved!", "正解です！")
WELL_DONE = Text("You found the win.", "見事に勝ち切りました。")
HELPED = Text("Start again and find it unaided to count it.", "答えを見ずに解くと、正解として記録されます。")
NO_WIN = Text("This is not a puzzle", "問題になっていません")
NO_WIN_DETAIL = Text(
    "No forced win can be proved in this position.", "この局面では、必勝手順を証明できません。"
)
RETRY_FIRST = Text("Press “Try again” to take that move back.", "「やり直す」を押すと、その手を戻せます。")
TRY_AGAIN = Text("Try again", "やり直す")
RESTART = Text("Start again", "最初から")
SHOW_MOVE = Text("Show move", "答えを見る")
NEXT = Text("Next puzzle", "次の問題")


def solving(side: Text) -> Text:
    return Text(f"{side.en} to play and win", f"{side.ja}番。勝ちを見つけましょう")


def refuted_detail(side: Text, move: Move) -> Text:
    return Text(
        f"{side.en} answers {move}, and wins by force.", f"{side.ja}に{move}と応じられ、負けになります。"
    )


def number(number: int) -> Text:
    return Text(f"Puzzle {number}", f"第{number}問")


def turns(turns: int) -> Text:
    return Text(f"Turns to win: {turns}", f"{turns}手で勝ち")


def grade(title: Text, solved: int, count: int) -> Text:
    return Text(f"{title.en} · {solved} of {count}", f"{title.ja}・{solved}/{count}問")
