"""The many ways to type one character, folded into one.

Folding never changes a text's length, so an offset in the folded text is also one in the original.
"""

import re

_FULL_WIDTH_SHIFT = ord("Ａ") - ord("A")
_INVISIBLE = "\u200b"
_LOOK_ALIKES = {
    " ": (
        "\t\v\f\x1a\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
        "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    ),
    _INVISIBLE: (
        "\u034f\u061c\u180e\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2061\u2062"
        "\u2063\u2064\u2066\u2067\u2068\u2069\u206a\u206b\u206c\u206d\u206e\u206f\ufe0e\ufe0f\ufeff"
    ),
    "-": (
        "\xad‐‑‒–—―⁃−─━⸺⸻﹘﹣ーｰ〜～~〰゠︱︲"
        "\u058a\u05be\u1400\u1806\u2e17\u2e1a\u2e40\u2e5d\U00010d6e\U00010ead"
    ),
    ">": "→⇒⇨⟶➔➜➝➞➡⮕￫",
    ",": "、､﹐﹑",
    ".": "。｡…‥",
    "*": "∗﹡✱✳",
    '"': "“”„‟″〝〟",
}

_PLAIN = {code + _FULL_WIDTH_SHIFT: chr(code) for code in range(ord("!"), ord("~") + 1)} | {
    ord(variant): plain for plain, variants in _LOOK_ALIKES.items() for variant in variants
}
_FOLDED = {code: char.lower() for code, char in ({code: chr(code) for code in range(128)} | _PLAIN).items()}
# An invisible character parts two words as a space does, but it never splits one of these.
_SPLIT_WORD = re.compile("p_*a_*s_*s|パ_+ス|[a-z]_+[0-9]".replace("_", _INVISIBLE))


def plain(text: str) -> str:
    """Full-width forms, spaces, dashes, arrows and punctuation as ASCII."""
    return text.translate(_PLAIN).replace(_INVISIBLE, " ")


def fold(text: str) -> str:
    """`plain`, and in lower case."""
    folded = text.translate(_FOLDED)
    if _INVISIBLE not in folded:
        return folded
    mended = _SPLIT_WORD.sub(lambda word: word[0].replace(_INVISIBLE, "").ljust(len(word[0])), folded)
    return mended.replace(_INVISIBLE, " ")


def percent_decoded(text: str) -> str:
    if "%" not in text:
        return text
    from urllib.parse import unquote  # slow to import, and seldom needed

    return unquote(text)
