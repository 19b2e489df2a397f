"""Words in a picture. Python cannot measure the reader's font, so widths are generous estimates."""

import re

FONT = "system-ui, sans-serif"
_FIRST_WIDE = "\u2e80"  # from here on, scripts are set in full squares
_NARROW = frozenset(" !'(),-.:;I[]fijlrt|")
_BROAD = frozenset("%@MWmw…→")
# A line may break after a space, or after a wide character that no closing punctuation follows.
# It is slow to compile, so that waits until there is text to wrap.
_UNBROKEN = rf"[「（]*(?:[^\s{_FIRST_WIDE}-\U0010ffff]{{1,24}}|\S)[、。」）！？ー]{{0,3}}\s*"


def width_of(text: str, size: float) -> float:
    return size * sum(map(_ems, text))


def shortened(text: str, size: float, room: float) -> str:
    """On one line, with an ellipsis if it does not fit."""
    text = " ".join(text.split())
    if width_of(text, size) <= room:
        return text
    used = width_of("…", size)
    for length, character in enumerate(text):
        used += width_of(character, size)
        if used > room:
            return text[:length].rstrip() + "…"
    return text


def wrapped(text: str, size: float, room: float, most_lines: int) -> list[str]:
    lines: list[str] = []
    for word in re.findall(_UNBROKEN, " ".join(text.split())):
        if lines and (len(lines) == most_lines or width_of(lines[-1] + word.rstrip(), size) <= room):
            lines[-1] += word
        else:
            lines.append(word)
    return [shortened(line, size, room) for line in lines]


def _ems(character: str) -> float:
    if character >= _FIRST_WIDE or character in _BROAD:
        return 1
    if character in _NARROW:
        return 0.4
    return 0.74 if character.isupper() else 0.64
