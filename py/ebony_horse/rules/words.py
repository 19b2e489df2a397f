"""Why a move or a position is refused."""

from ebony_horse.text import Cause, Text

NOT_A_MOVE = Cause(
    "not_a_move",
    "not a move; write g5-f4, *c5 or pass",
    "指し手として読めません。g5-f4、*c5、pass のように書いてください",
)
GAME_OVER = Cause("game_over", "the game is over", "対局は終わっています")
FLIPPING_OVER = Cause("flipping_over", "the flipping phase is over", "裏返しフェーズは終わっています")
STILL_FLIPPING = Cause(
    "still_flipping",
    "no piece moves until two passes in a row end the flipping phase",
    "パスが2回続いて裏返しフェーズが終わるまで、コマは動かせません",
)
SIDEWAYS = Cause(
    "sideways",
    "that flight ends on the same row, and a move must end further forward",
    "着地点が同じ段です。元の段より前に着地しなければなりません",
)
BACKWARD = Cause(
    "backward",
    "that flight ends further back, and a move must end further forward",
    "着地点が後ろです。元の段より前に着地しなければなりません",
)
POSITION_FIELDS = Cause(
    "position_fields",
    "a position has four fields: rows, side to move, phase and checked pieces",
    "局面には、コマの配置・手番・フェーズ・チェックされたコマの4項目が必要です",
)
POSITION_ROWS = Cause(
    "position_rows",
    "the board must be seven rows of four, each square one of b w B W and a dot",
    "配置は4マスずつ7段で、各マスを b w B W . のいずれかで書いてください",
)
POSITION_TURN = Cause("position_turn", "the side to move must be b or w", "手番は b か w で書いてください")
POSITION_PHASE = Cause(
    "position_phase",
    "the phase must be flip, passed or move",
    "フェーズは flip、passed、move のいずれかで書いてください",
)
BAD_TIME_CONTROL = Cause(
    "bad_time_control",
    "write seconds and increment as 300+5, or seconds and byoyomi as 600/30",
    "持ち時間と加算は 300+5、持ち時間と秒読みは 600/30 のように秒数で書いてください",
)
BOTH_WON = Cause("both_won", "both homes are filled", "両方の本陣が相手のコマで埋まっています")
MOVED_WHILE_FLIPPING = Cause(
    "moved_while_flipping",
    "in the flipping phase every piece stands on its starting square",
    "裏返しフェーズでは、すべてのコマが初期位置になければなりません",
)
CHECK_WHILE_FLIPPING = Cause(
    "check_while_flipping", "there is no check in the flipping phase", "裏返しフェーズにチェックはありません"
)
BAD_CHECKED = Cause(
    "bad_checked",
    "the checked pieces must be up to four different pieces of the side to move",
    "チェックされたコマには、手番側の別々のコマを4個まで指定してください",
)


def no_such_square(name: str) -> Cause:
    return Cause("no_such_square", f"no such square as {name}", f"{name}というマスはありません")


def unplayable_square(name: str) -> Cause:
    return Cause("unplayable_square", f"no piece ever stands on {name}", f"{name}はコマを置けないマスです")


def no_piece(square: object) -> Cause:
    return Cause("no_piece", f"there is no piece on {square}", f"{square}にコマはありません")


def wrong_side(side: Text, square: object) -> Cause:
    return Cause(
        "wrong_side",
        f"it is {side.en}'s turn, and the piece on {square} is not {side.en}'s",
        f"{side.ja}の番です。{square}は{side.ja}のコマではありません",
    )


def already_marked(square: object) -> Cause:
    return Cause(
        "already_marked",
        f"{square} is already flipped, and a flip is final",
        f"{square}はすでにマーク面です。一度裏返したコマは戻せません",
    )


def cannot_pass(side: Text) -> Cause:
    return Cause(
        "cannot_pass",
        f"{side.en} has a move and may not pass",
        f"{side.ja}は動かせるコマがあるのでパスできません",
    )


def in_check(side: Text, squares: Text) -> Cause:
    return Cause(
        "in_check",
        f"{side.en} is in check and must move {squares.en}",
        f"{side.ja}はチェックされています。{squares.ja}を動かしてください",
    )


def occupied(square: object) -> Cause:
    return Cause(
        "occupied",
        f"{square} is taken, and a piece only lands on an empty square",
        f"{square}にはコマがあります。着地できるのは空きマスだけです",
    )


def unreachable(origin: object, square: object) -> Cause:
    return Cause(
        "unreachable",
        f"no flight from {origin} lands on {square}",
        f"{origin}からどの方向へ飛んでも{square}には着地しません",
    )


def piece_count(side: Text, count: int) -> Cause:
    return Cause(
        "piece_count",
        f"{side.en} needs twelve pieces and has {count}",
        f"{side.ja}のコマは12個必要ですが、{count}個あります",
    )


def winner_to_move(side: Text) -> Cause:
    return Cause(
        "winner_to_move",
        f"{side.en} has won, so the other side must be the one to move",
        f"{side.ja}の勝ちの局面では、手番を負けた側にしてください",
    )
