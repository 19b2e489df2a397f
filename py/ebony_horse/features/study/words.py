"""Replaying, annotating, analysing and reviewing."""

from ebony_horse.rules.moves import Move
from ebony_horse.text import Text

STEP_THROUGH = Text(
    "Step through the game, or make a move of your own.", "1手ずつ進めるか、自分で指してみてください。"
)
PLAY_FROM_HERE = Text("Play on", "ここから対局")
MAIN_LINE = Text("Back to the game", "本譜に戻る")
EDIT_RECORD = Text("Edit the record", "棋譜を編集")
COMMENT = Text("Comment", "コメント")
PREFACE = Text("Comment before this move", "この手の前のコメント")
PROMOTE = Text("Make main line", "本譜にする")
DELETE_MOVE = Text("Delete from here", "この手以降を削除")
KEPT = Text("Kept in My games", "対局履歴に保存済み")
TOO_DEEP = Text("Variations cannot be nested any deeper.", "これ以上深い変化は作れません。")
SEARCHING = Text("Searching…", "探索中…")
REVIEWING = Text("Reviewing the game…", "対局を解析しています…")
REVIEWED = Text("The review is ready.", "解析が終わりました。")
GRAPH = Text("Black's winning chance through the game", "対局を通じた黒の勝率のグラフ")
TURNING_POINT = Text("Where it turned", "勝負の分かれ目へ")
TRY_AGAIN = Text("Try it again", "ここから指し直す")
ANNOTATE = Text("Export with notes", "解説つきで書き出す")
RESULT = Text("Result", "結果")


def variation(move: str) -> Text:
    return Text(f"Or {move}", f"変化 {move}")


def deleted(move: str) -> Text:
    return Text(f"{move} and what followed it are deleted.", f"{move}以降を削除しました。")


def chances(side: Text, depth: int) -> Text:
    return Text(f"{side.en}'s winning chances · depth {depth}", f"{side.ja}の勝率・深さ{depth}")


def wins_in(turns: int) -> Text:
    return Text(f"Win in {turns}", f"{turns}手で勝ち")


def loses_in(turns: int) -> Text:
    return Text(f"Loss in {turns}", f"{turns}手で負け")


def black_chance(percent: int) -> Text:
    return Text(f"Black's winning chance: {percent}%", f"黒の勝率：{percent}%")


def rows_in_hand(black: int, white: int) -> Text:
    return Text(f"Rows in hand: Black {black}, White {white}", f"残りの段数：黒{black}、白{white}")


def fault(fault: Text, move: Move) -> Text:
    return Text(f"{fault.en}: {move}", f"{move}は{fault.ja}")


def tally(side: Text, inaccuracy: int, mistake: int, blunder: int) -> Text:
    return Text(
        f"{side.en}: inaccuracies {inaccuracy}, mistakes {mistake}, blunders {blunder}",
        f"{side.ja}：疑問手{inaccuracy}、悪手{mistake}、大悪手{blunder}",
    )


def name_of(side: Text) -> Text:
    return Text(f"{side.en}'s name", f"{side.ja}の名前")


def too_large(most: int) -> Text:
    return Text(
        f"A game can hold {most:,} moves, variations included.",
        f"1局に入る手は、変化を含めて{most:,}手までです。",
    )
