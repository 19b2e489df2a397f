"""Tells a line of prose from a line of moves, misspelt ones included. All on folded text."""

import re

from ebony_horse.records.spellings import MOVE, NUMBER, RESIGN

_DATE = re.compile(
    r"""[^\w*{]*(?:
        (?:19|20)[0-9]{2}(?!-[0-9]\ *[-=>]+\ *[0-9]-[0-9])  # 2026-12-25, 20261225, 2026年
      | [0-9]{1,2}[-./ ]\ ?[0-9]{1,2}[-./ ]\ ?(?:19|20)[0-9]{2}  # 25.12.2026
      | (?: [rh]?[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{1,2}       # 25.12.26, R8.12.25
          | [0-9]{2}-[0-9]{2}-[0-9]{2}
          | [0-9]{1,2}/[0-9]{1,2}
          | (?:0[1-9]|1[0-2])[-.][0-3][0-9]                   # 12-25, but not 46-24
          | [0-9]{2}:[0-5][0-9]
        )(?![0-9]|\ *[->])
    )""",
    re.VERBOSE,
)
# Bullets, brackets and a move number may stand before the word that decides.
_LEAD = re.compile(rf"[^\w*{{]*(?:(?!{MOVE}){NUMBER}[^\w*{{]*)?")
_WORDLESS_RECORD = re.compile(r"[ ,.()+!?]*$|[ (]*[0-9第]")
_RECORD_WORD = re.compile(rf"{{|{MOVE}|{RESIGN}|\* *$")
_WORD = re.compile(r"[^ ,{()]*")
_NEAR_MISS = re.compile(
    r"""\*+(?:[a-z]{0,2}[0-9]|[a-z]{1,2}$)                     # *d99, *46, *d
      | (?!.*[a-z]{3})(?=.*[0-9])[-=>0-9a-ix./+!?]+$           # 7564, 6d-4b, d6-, d-b4
      | [a-z]{0,2}[0-9]{1,2}[^0-9]{0,2}[a-z][0-9]              # z6-b44, d6_b4
      | [a-z][0-9][-=>]+[a-z]{0,2}$ | [a-z]{1,2}[-=>]+[a-z][0-9]
      | [^a-z0-9]{0,2}(?:[a-h][1-7][-=>]*[a-h][1-7]|[1-8]-[1-7][-=>]+[1-8]-[1-7]|\*[a-h][1-7])  # 黒d6-b4
      | (?:パス){2}
    """,
    re.VERBOSE,
)
# These also open real titles ("R2 final", "Past games"), so what follows them decides.
_DOUBTFUL = re.compile(
    r"(?!(?:pass|パス)\b)"
    r"(?:[j-z][0-9]|[a-z]{0,2}ass|p[a-z]{0,2}ss|pa[a-z]?s|pas[a-z]{1,2}|psas|apss|[ハバパ][スズ]?)[+!?:.]*$"
)
_MORE_MOVES = re.compile(rf"[ ,]*(?:$|{{|(?:{NUMBER} *)?{MOVE})")
_HOLDS_RECORD = re.compile(r"[a-h][1-7] ?[->]* ?[a-h][1-7]|\*[a-h][1-7]|[1-8]-[1-7]>|\[position")
_LONGEST_NEAR_MISS = 40


def title_word(line: str) -> tuple[int, int] | None:
    """If the line is prose, where its first word starts and ends."""
    indent = len(line) - len(line.lstrip())
    if _DATE.match(line):
        return indent, _word_end(line, indent)
    start = _end_of(_LEAD, line, 0)
    if start == len(line):
        return None if _WORDLESS_RECORD.match(line) else (indent, _word_end(line, indent))
    end = _word_end(line, start)
    return None if _could_be_a_move(line, start, end) else (start, end)


def holds_moves(line: str) -> bool:
    """Whether a title has something in it that its writer may have meant to be played."""
    return bool(_HOLDS_RECORD.search(line))


def _could_be_a_move(line: str, start: int, end: int) -> bool:
    word = line[start : min(end, start + _LONGEST_NEAR_MISS)]
    if _DOUBTFUL.match(word):
        return bool(_MORE_MOVES.match(line, end))
    if word == "*":
        word += line[end : end + _LONGEST_NEAR_MISS].strip().partition(" ")[0]
    return bool(_RECORD_WORD.match(line, start) or _NEAR_MISS.match(word))


def _word_end(line: str, start: int) -> int:
    return _end_of(_WORD, line, start + 1)


def _end_of(pattern: re.Pattern[str], line: str, start: int) -> int:
    match = pattern.match(line, start)
    return match.end() if match else start
