"""The many ways to type one character, folded into one.

Folding never changes a text's length, so an offset in the folded text is also one in the original.
"""

_FULL_WIDTH_SHIFT = ord("Ａ") - ord("A")
_LOOK_ALIKES = {
    " ": (
        "\t\v\f\x1a\x1c\x1d\x1e\x1f\x85\xa0\u1680\u180e\u2028\u2029\u202f\u205f\u3000"
        "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
        "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"  # these have no width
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


def plain(text: str) -> str:
    """Full-width forms, spaces, dashes, arrows and punctuation as ASCII."""
    return text.translate(_PLAIN)


def fold(text: str) -> str:
    """`plain`, and in lower case."""
    return text.translate(_FOLDED)
