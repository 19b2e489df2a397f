"""A quick look for variations nested too deep, so that a long file need not be played through first.

It errs toward counting too few brackets. The reader counts them exactly when it gets there.
"""

import re

from ebony_horse.records.errors import error_at
from ebony_horse.records.limits import MAX_VARIATION_DEPTH
from ebony_horse.text.keyed import Keyed

TOO_DEEP = Keyed("records.too_deep", limit=MAX_VARIATION_DEPTH)

_LANDMARK = re.compile(
    r"""\{[^}]* | ｛[^}｝]* | \[(?:[^"\]\r\n]*"[^"]*)? | ［ | \) | ）
      | [(（](?=[ ]*(?:[(（{｛*＊パ]|\d{1,3}(?!\d)|\w\d|(?i:pass)))""",
    re.VERBOSE,
)


def check_nesting(text: str) -> None:
    if text.count("(") + text.count("（") <= MAX_VARIATION_DEPTH:
        return
    unescaped = text.replace("\\\\", "  ").replace("\\}", "  ").replace('\\"', "  ")
    depth = 0
    for found in _LANDMARK.finditer(unescaped):
        sign = text[found.start()]
        if sign in "(（":
            depth += 1
            if depth > MAX_VARIATION_DEPTH:
                raise error_at(text, found.start(), sign, TOO_DEEP)
        elif sign in ")）":
            depth = max(depth - 1, 0)
        elif sign in "[［":
            depth = 0
