"""Why a move or a position is refused. The keys are the errors' `reason`s."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    "refusal": ("{subject}: {cause}", "{subject}：{cause}"),
    # Invalid moves
    "not_a_move": (
        "not a move; write g5-f4, *c5 or pass",
        "指し手として読めません。g5-f4、*c5、pass のように書いてください",
    ),
    "no_such_square": ("no such square as {name}", "{name}というマスはありません"),
    "unplayable_square": ("no piece ever stands on {name}", "{name}はコマを置けないマスです"),
    # Illegal moves
    "game_over": ("the game is over", "対局は終わっています"),
    "flipping_over": ("the flipping phase is over", "裏返しフェーズは終わっています"),
    "still_flipping": (
        "no piece moves until two passes in a row end the flipping phase",
        "パスが2回続いて裏返しフェーズが終わるまで、コマは動かせません",
    ),
    "no_piece": ("there is no piece on {square}", "{square}にコマはありません"),
    "wrong_side": (
        "it is {side}'s turn, and the piece on {square} is not {side}'s",
        "{side}の番です。{square}は{side}のコマではありません",
    ),
    "already_marked": (
        "{square} is already flipped, and a flip is final",
        "{square}はすでにマーク面です。一度裏返したコマは戻せません",
    ),
    "cannot_pass": ("{side} has a move and may not pass", "{side}は動かせるコマがあるのでパスできません"),
    "in_check": (
        "{side} is in check and must move {squares}",
        "{side}はチェックされています。{squares}を動かしてください",
    ),
    "occupied": (
        "{square} is taken, and a piece only lands on an empty square",
        "{square}にはコマがあります。着地できるのは空きマスだけです",
    ),
    "unreachable": (
        "no flight from {origin} lands on {square}",
        "{origin}からどの方向へ飛んでも{square}には着地しません",
    ),
    "sideways": (
        "that flight ends on the same row, and a move must end further forward",
        "着地点が同じ段です。元の段より前に着地しなければなりません",
    ),
    "backward": (
        "that flight ends further back, and a move must end further forward",
        "着地点が後ろです。元の段より前に着地しなければなりません",
    ),
    # Invalid positions
    "position_fields": (
        "a position has four fields: rows, side to move, phase and checked pieces",
        "局面には、コマの配置・手番・フェーズ・チェックされたコマの4項目が必要です",
    ),
    "position_rows": (
        "the board must be seven rows of four, each square one of b w B W and a dot",
        "配置は4マスずつ7段で、各マスを b w B W . のいずれかで書いてください",
    ),
    "position_turn": ("the side to move must be b or w", "手番は b か w で書いてください"),
    "position_phase": (
        "the phase must be flip, passed or move",
        "フェーズは flip、passed、move のいずれかで書いてください",
    ),
    "piece_count": (
        "{side} needs twelve pieces and has {count}",
        "{side}のコマは12個必要ですが、{count}個あります",
    ),
    "both_won": ("both homes are filled", "両方の本陣が相手のコマで埋まっています"),
    "winner_to_move": (
        "{side} has won, so the other side must be the one to move",
        "{side}の勝ちの局面では、手番を負けた側にしてください",
    ),
    "moved_while_flipping": (
        "in the flipping phase every piece stands on its starting square",
        "裏返しフェーズでは、すべてのコマが初期位置になければなりません",
    ),
    "check_while_flipping": (
        "there is no check in the flipping phase",
        "裏返しフェーズにチェックはありません",
    ),
    "bad_checked": (
        "the checked pieces must be up to four different pieces of the side to move",
        "チェックされたコマには、手番側の別々のコマを4個まで指定してください",
    ),
}
