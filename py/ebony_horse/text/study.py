"""Replaying, annotating, analysing and reviewing."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "step_through": (
        "Step through the game, or make a move of your own.",
        "1手ずつ進めるか、自分で指してみてください。",
    ),
    "play_from_here": ("Play on", "ここから対局"),
    "other_games": ("All {count} games in the file", "ファイル内の全{count}局"),
    "variation": ("Or {move}", "変化 {move}"),
    "main_line": ("Back to the game", "本譜に戻る"),
    # Editing
    "edit_record": ("Edit the record", "棋譜を編集"),
    "comment": ("Comment", "コメント"),
    "preface": ("Comment before this move", "この手の前のコメント"),
    "promote": ("Make main line", "本譜にする"),
    "delete_move": ("Delete from here", "この手以降を削除"),
    "deleted": ("{move} and what followed it are deleted.", "{move}以降を削除しました。"),
    "restore": ("Restore", "元に戻す"),
    "name_black": ("Black's name", "黒の名前"),
    "name_white": ("White's name", "白の名前"),
    "keep": ("Keep in My games", "対局履歴に保存"),
    "kept": ("Kept in My games.", "対局履歴に保存しました。"),
    "too_deep": ("Variations cannot be nested any deeper.", "これ以上深い変化は作れません。"),
    # The engine
    "searching": ("Searching…", "探索中…"),
    "chances": ("{side}'s winning chances · depth {depth}", "{side}の勝率・深さ{depth}"),
    "percent": ("{percent}%", "{percent}%"),
    "wins_in": ("Win in {turns}", "{turns}手で勝ち"),
    "loses_in": ("Loss in {turns}", "{turns}手で負け"),
    "black_chance": ("Black's winning chance: {percent}%", "黒の勝率：{percent}%"),
    "rows_in_hand": ("Rows in hand: Black {black}, White {white}", "残りの段数：黒{black}、白{white}"),
    # The review
    "reviewing": ("Reviewing the game…", "対局を解析しています…"),
    "reviewed": ("The review is ready.", "解析が終わりました。"),
    "cancel": ("Cancel", "中止"),
    "graph": ("Black's winning chance through the game", "対局を通じた黒の勝率のグラフ"),
    "fault": ("{fault}: {move}", "{move}は{fault}"),
    "tally": (
        "{side}: inaccuracies {inaccuracy}, mistakes {mistake}, blunders {blunder}",
        "{side}：疑問手{inaccuracy}、悪手{mistake}、大悪手{blunder}",
    ),
    "turning_point": ("Where it turned", "勝負の分かれ目へ"),
    "try_again": ("Try it again", "ここから指し直す"),
    "annotate": ("Export with notes", "解説つきで書き出す"),
}
