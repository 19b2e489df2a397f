"""Tells a line of prose from a line of moves, misspelt ones included. All on folded text."""

import re

from ebony_horse.records.words import MOVE, NO_LETTER_NEXT, NUMBER

RESIGN = rf"(?:resign(?:s|ed)?|投了){NO_LETTER_NEXT}"

_DATE = re.compile(
    r"""[^\w*{]*(?:
        (?:19|20)[0-9]{2}(?![0-9]?[-*>a-h][0-9]-[0-9]>)   # 2026, 2026-12-25, 20261225, 2026年
      | [0-9]{1,2}-[0-9]{1,2}-(?:19|20)[0-9]{2}
      | (?:[rh]?[0-9]{1,2}([./])\ ?[0-9]{1,2}\1\ ?[0-9]{1,4}
         | [0-9]{1,2}[./:][0-9]{1,2}(?<![.:][1-8][1-7])
         | 1[0-2]\.[12][0-9] | [0-9]{1,2}:[0-9]{2}
         | [0-9]{2}-[0-9]{2}-[0-9]{2} | (?:0[1-9]|1[0-2])-[0-3][0-9]
        )(?![0-9]|\ *[->])
    )""",
    re.VERBOSE,
)
# Bullets, brackets and a move number may stand before the word that decides.
_LEAD = re.compile(rf"[^\w*{{]*(?:(?!{MOVE}){NUMBER}[^\w*{{]*)?")
_RECORD_WORD = re.compile(rf"{{|{MOVE}|{RESIGN}|\* *$")
_ONLY_SIGNS = re.compile(r"[ ,.()+!?]*$|[ (]*[0-9第]")
_WORD = re.compile(r"[^ ,{()]*")
_NEAR_MISS = re.compile(
    r"""\*+\ *(?:[a-z]{0,2}[0-9]|[a-z]{1,2}$)                      # *d9, *46, *d
      | (?![0-9]+(?:st|nd|rd|th|[ap]m)\b)[-=>0-9a-ix./+!?]*[0-9][-=>0-9a-ix./+!?]*$  # 7564, d9, 6d-4b, d6xb4
      | [a-z]{0,2}[0-9]{1,2}[^0-9]{0,2}[a-z][0-9]                  # z6-b44, d6_b4
      | [a-z][0-9][-=>]+[a-z0-9]{0,2}$ | [a-z]{1,2}[-=>]+[a-z][0-9]
      | .{0,3}?(?:[a-h][1-7][-=>]*[a-h][1-7]|[1-8]-[1-7][-=>]+[1-8]-[1-7]|\*[a-h][1-7])  # 黒d6-b4
    """,
    re.VERBOSE,
)
# These also open real titles ("R2 final", "Past games"), so what follows them decides.
_DOUBTFUL = re.compile(
    r"(?:[a-z][0-9]|[a-z]?ass|p[a-z]?ss|pa[a-z]?s|pas[a-z]{1,2}|p[a-z]ass|pa[a-z]ss|ppass|psas|apss"
    r"|[ハバパ][スズ]|[ぱパ]|パスパス)[+!?]*$"
)
_MORE_MOVES = re.compile(rf"[ ,]*(?:$|{{|(?:{NUMBER} *)?{MOVE})")
_HOLDS_RECORD = re.compile(r"[a-h][1-7] ?[->]* ?[a-h][1-7]|\*[a-h][1-7]|[1-8]-[1-7]>|\[position")
_LONGEST_NEAR_MISS = 40


def title_word(line: str) -> tuple[int, int] | None:
    """If the line is prose, where its first word starts and ends."""
    if date := _DATE.match(line):
        return _word_at(line, len(date[0]) - len(date[0].lstrip()))
    lead = _LEAD.match(line)
    start = lead.end() if lead else 0
    if start == len(line):
        return None if _ONLY_SIGNS.match(line) else _word_at(line, len(line) - len(line.lstrip()))
    if _RECORD_WORD.match(line, start):
        return None
    start, end = _word_at(line, start)
    word = line[start:end][:_LONGEST_NEAR_MISS]
    if word == "*":
        word += line[end : end + _LONGEST_NEAR_MISS].strip().partition(" ")[0]
    if _NEAR_MISS.match(word) or (_DOUBTFUL.match(word) and _MORE_MOVES.match(line, end)):
        return None
    return start, end


def holds_moves(line: str) -> bool:
    """Whether a title has something in it that its writer may have meant to be played."""
    return bool(_HOLDS_RECORD.search(line))


def _word_at(line: str, start: int) -> tuple[int, int]:
    word = _WORD.match(line, start + 1)
    return start, word.end() if word else start + 1
