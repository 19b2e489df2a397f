"""The board in every mode: its squares, whose turn it is, and what has happened."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    # Squares
    "label": (
        "Board. Arrow keys move between squares; Enter picks up, puts down or flips.",
        "盤面。矢印キーでマスを移動し、Enter キーでコマを持つ・置く・裏返す操作をします。",
    ),
    "square": ("{square}, {content}", "{square}、{content}"),
    "empty": ("empty", "空き"),
    "black_plain": ("Black, plain", "黒の無印"),
    "black_marked": ("Black, moon", "黒の月"),
    "white_plain": ("White, plain", "白の無印"),
    "white_marked": ("White, sun", "白の太陽"),
    "checked": ("{label}, in check", "{label}、チェックされています"),
    "landing": ("{label}, can land here", "{label}、着地できます"),
    "pointed_out": ("{label}, highlighted", "{label}、印つき"),
    # Turns
    "your_move": ("Your move", "あなたの番です"),
    "side_move": ("{side} to move", "{side}の番です"),
    "your_flip": ("Flip a piece, or pass", "コマを裏返すか、パス"),
    "side_flip": ("{side} flips or passes", "{side}：裏返すか、パス"),
    "your_check": ("You are in check", "チェックされました"),
    "side_check": ("{side} is in check", "{side}にチェック"),
    "pick": ("Pick up a piece to see where it can fly.", "コマを選ぶと、飛べる場所が表示されます。"),
    "land": ("Choose a ringed square to land on.", "輪のついたマスから、着地点を選んでください。"),
    "must_move": ("Move the piece on {squares}.", "{squares}のコマを動かしてください。"),
    "pass_offers": (
        "If {own} passes and {other} does too, flipping ends and {own} moves first.",
        "{own}に続いて{other}もパスすると裏返しは終わり、{own}から動かします。",
    ),
    "pass_ends": (
        "{other} passed. A pass now ends the flipping, and {other} moves first.",
        "{other}はパスしました。ここでパスすると裏返しは終わり、{other}から動かします。",
    ),
    "pass": ("Pass", "パス"),
    "pass_and_start": ("Pass and start", "パスして開始"),
    "wins": ("{side} wins", "{side}の勝ち"),
    "won_by_home": ("{winner} has filled {loser}'s home.", "{winner}が{loser}の本陣を埋めました。"),
    "won_by_resignation": ("{loser} resigned.", "{loser}が投了しました。"),
    # Events
    "at_start": ("The starting position.", "開始局面です。"),
    "passed": ("{side} passes.", "{side}はパスしました。"),
    "flipped": ("{side} flips {square}.", "{side}が{square}を裏返しました。"),
    "flew": ("{side} flies {origin} to {target}.", "{side}が{origin}から{target}へ。"),
    "flew_once": (
        "{side} flies {origin} to {target}, reflecting once.",
        "{side}が{origin}から1回反射して{target}へ。",
    ),
    "flew_often": (
        "{side} flies {origin} to {target}, reflecting {count} times.",
        "{side}が{origin}から{count}回反射して{target}へ。",
    ),
    "checks": ("Check on {squares}.", "{squares}にチェック。"),
    "flipping_ended": (
        "Two passes ended the flipping. Now the pieces fly.",
        "パスが2回続き、裏返しは終わりました。ここからコマを動かします。",
    ),
    "forced_pass": ("{side} has no move and passes.", "{side}は動かせるコマがないため、パスしました。"),
    "lapsed": ("The check lapses: {squares} cannot move.", "{squares}は動けないため、チェックは無効です。"),
    # The hand
    "lifted": (
        "{square} picked up. It can land on {landings}.",
        "{square}を持ちました。{landings}に着地できます。",
    ),
    "reached_by": ("{square} can be reached from {origins}.", "{square}には{origins}から着地できます。"),
    "nobody_reaches": ("None of your pieces can land on {square}.", "{square}に着地できるコマはありません。"),
    "not_yours": ("The piece on {square} is not {side}'s.", "{square}は{side}のコマではありません。"),
    "stuck": (
        "{square} cannot move: none of its flights ends further forward.",
        "{square}は動かせません。どの方向へ飛んでも前に着地しません。",
    ),
    "game_over": ("The game is over.", "対局は終わっています。"),
    # The list of moves
    "moves": ("Moves", "棋譜"),
    "no_moves": ("No moves yet.", "まだ指し手はありません。"),
    "type_move": ("Type a move", "指し手を入力"),
    "type_example": ("Type a move, like g5-f4", "指し手を入力（例 g5-f4）"),
    "enter_move": ("Move", "指す"),
    "go_first": ("To the start", "最初へ"),
    "go_back": ("One move back", "1手戻る"),
    "go_forward": ("One move forward", "1手進む"),
    "go_last": ("To the end", "最後へ"),
    "turn_board": ("Turn the board", "盤を反転"),
}
