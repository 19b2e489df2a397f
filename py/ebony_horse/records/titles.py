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
_WORDLESS_RECORD = re.compile(r"[ ,.()+!?]*$|[ ($]*[0-9第]| *-- +--[ ,.)]*$")
_RECORD_WORD = re.compile(rf"{{|{MOVE}|{RESIGN}|\* *$")
_WORD = re.compile(r"[^ ,{()]*")
_NEAR_MISS = re.compile(
    r"""\*+(?:[a-z]{0,2}[0-9]|[a-z]{1,2}$)                     # *d99, *46, *d
      | (?!.*[a-z]{3})(?=.*[0-9])[-=>0-9a-ix./+!?]+$           # 7564, 6d-4b, d6-, d-b4
      | [a-z]{0,2}[0-9]{1,2}[^0-9]{0,2}[a-z][0-9]              # z6-b44, d6_b4
      | [a-z][0-9][-=>]+[a-z]{0,2}$ | [a-z]{1,2}[-=>]+[a-z][0-9]
      | [^a-z0-9]{0,2}(?:[a-h][1-7][-=>]*[a-h][1-7]|[1-8]-[1-7][-=>]+[1-8]-[1-7]|\*[a-h][1-7])  # 黒d6-b4
      | (?:パス){2}
      | [a-h][1-7][-=>].{0,2}$ | .{1,2}[-=>][a-h][1-7]\+?$ | \*[a-h][^a-z*]$  # a5-h@, a%-h4, *d^
    """,
    re.VERBOSE,
)
# These also open real titles ("R2 final", "Past games"), so what follows them decides.
_DOUBTFUL = re.compile(
    r"(?!(?:pass|パス)\b)"
    r"(?:[j-z][0-9]|[a-z]{0,2}ass|p[a-z]{0,2}ss|pa[a-z]?s|pas[a-z]{1,2}|psas|apss|[ハバパ][スズ]?)[+!?:.]*$"
)
_MORE_MOVES = re.compile(rf"[ ,]*(?:$|{{|(?:{NUMBER} *)?{MOVE})")
_PLAIN_MOVE = r"(?:[a-h][1-7] ?[->]* ?[a-h][1-7]|\*[a-h][1-7]|[1-8]-[1-7]>)"
_HOLDS_RECORD = re.compile(rf"{_PLAIN_MOVE}|\[position")
_NEXT_MOVE = rf"[ ,(]*+(?:{NUMBER} *)?(?:{_PLAIN_MOVE}|pass\b|パス\b)"
_OPENS_WITH_MOVE = re.compile(_NEXT_MOVE)
_MISTYPED_NUMBER = re.compile(rf"[ (]*[0-9]{{1,3}}[^\w ]{_NEXT_MOVE}")
_CARRIES_ON = re.compile(rf"(?>{_LEAD.pattern})[^ ,]{{0,8}}{_NEXT_MOVE}|.* \* *$")
_LETTERS = re.compile(r"[^\W\d_]+")
_PART_OF_MOVE = re.compile(rf"[a-z]{{1,2}}|.|pas.*|.?ass|p.ss|pa.s|パス.*|ぱす|手目|{RESIGN}")
_SWALLOWED = re.compile(rf'{_PLAIN_MOVE}|[0-9]\. *pass\b|\[\w+ *"|(?<!\w){MOVE}[\s+!?(]*$')
_LONGEST_NEAR_MISS = 40


def title_word(line: str) -> tuple[int, int] | None:
    """If the line is prose, where its first word starts and ends."""
    indent = len(line) - len(line.lstrip())
    if _DATE.match(line):
        return indent, _word_end(line, indent)
    if _MISTYPED_NUMBER.match(line):
        return None
    start = _end_of(_LEAD, line, 0)
    if start == len(line):
        return None if _WORDLESS_RECORD.match(line) else (indent, _word_end(line, indent))
    end = _word_end(line, start)
    return None if _could_be_a_move(line, start, end) else (start, end)


def holds_moves(line: str) -> bool:
    """Whether a title has something in it that its writer may have meant to be played."""
    return bool(_HOLDS_RECORD.search(line))


def opens_with_move(line: str) -> bool:
    return bool(_OPENS_WITH_MOVE.match(line))


def carries_on(line: str, number: int | None = None) -> bool:
    """Whether a title after an unfinished game, last numbered `number`, is more of it with a typo."""
    before_comments = re.split("[{;]", line, maxsplit=1)[0]
    if not all(map(_PART_OF_MOVE.fullmatch, _LETTERS.findall(before_comments))):
        return False
    numbered = re.match(rf" *(?={NUMBER})([0-9]+)", line)
    return bool(_CARRIES_ON.match(line) or (numbered and number and int(numbered[1]) == number + 1))


def swallows_moves(comment: str) -> bool:
    """Whether it looks like a comment with no `}`, which ran on to the end of the next one."""
    return bool(_SWALLOWED.search(comment.rpartition("{")[0]))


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
