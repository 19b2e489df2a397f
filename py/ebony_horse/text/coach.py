"""What the coach says about moves and puzzles."""

from ebony_horse.text import Catalogue

MESSAGES: Catalogue = {
    # Faults
    "inaccuracy": ("Inaccuracy", "疑問手"),
    "mistake": ("Mistake", "悪手"),
    "blunder": ("Blunder", "大悪手"),
    "verdict": (
        "{fault}: {side}'s winning chance falls from {before}% to {after}%.",
        "{fault}。{side}の勝率が{before}%から{after}%に下がりました。",
    ),
    "better": ("{move} was better.", "{move}のほうが良い手でした。"),
    "turning_point": ("The game turned here.", "ここが勝負の分かれ目でした。"),
    # Reasons
    "missed_finish": ("{move} would have won at once.", "{move}ならその場で勝ちでした。"),
    "missed_win": (
        "{move} would have forced a win within {turns} turns.",
        "{move}なら{turns}手以内に必ず勝てました。",
    ),
    "allows_finish": ("This lets {side} win at once with {move}.", "{side}は{move}ですぐに勝てます。"),
    "allows_win": (
        "This lets {side} force a win, starting with {move}.",
        "これで{side}に{move}からの必勝手順が生じます。",
    ),
    "allows_check": (
        "This lets {side} check {squares} and force it {rows}.",
        "{side}に{squares}をチェックされ、{rows}進まされます。",
    ),
    "allows_checks": (
        "This lets {side} check {squares} and force one of them {rows}.",
        "{side}に{squares}をチェックされ、どれかを{rows}進まされます。",
    ),
    "opens_home": (
        "This opens {square} at home, and {side} can fly straight in.",
        "本陣の{square}が空き、{side}にすぐ入られます。",
    ),
    "missed_check": (
        "{move} would have checked and forced {rows} for the price of {cost}.",
        "{move}とチェックすれば、{cost}使うだけで相手を{rows}進ませられました。",
    ),
    "costly_check": (
        "This check costs {cost} and forces only {rows}.",
        "このチェックは{cost}使うのに、相手を{rows}しか進ませられません。",
    ),
    "long_flight": (
        "This spends {rows} where {move} spends {cost}.",
        "{move}なら{cost}で済むところを、{rows}使っています。",
    ),
    # Counting
    "rows_1": ("one row", "1段"),
    "rows_2": ("two rows", "2段"),
    "rows_3": ("three rows", "3段"),
    "rows_4": ("four rows", "4段"),
    "rows_5": ("five rows", "5段"),
    "rows_6": ("six rows", "6段"),
    "check_gains": ("This check gains {rows}.", "このチェックは{rows}の得です。"),
    "check_loses": ("This check loses {rows}.", "このチェックは{rows}の損です。"),
    "check_even": ("This check forces as many rows as it costs.", "このチェックに段数の損得はありません。"),
    # Puzzles
    "grade_1": ("Win in one", "1手で勝ち"),
    "grade_2": ("Easy", "初級"),
    "grade_3": ("Medium", "中級"),
    "grade_4": ("Hard", "上級"),
    "grade_5": ("Very hard", "難問"),
    "reflection": ("Reflection", "反射"),
    "double_check": ("Double check", "ダブルチェック"),
    "counter_check": ("Counter-check", "逆チェック"),
    "waiting_move": ("Waiting move", "手待ち"),
}
