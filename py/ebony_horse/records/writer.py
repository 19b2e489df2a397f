"""Writes records, so that reading one gives back the same game."""

from collections.abc import Iterable, Iterator

from ebony_horse.records.commands import escape_commands, write_commands
from ebony_horse.records.tags import tags_of
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.pieces import Side

_LINE_WIDTH = 80


def join_records(records: Iterable[str]) -> str:
    """Written games as one file."""
    return "\n".join(records)


def write_game(game: Game) -> str:
    tags = "".join(_tag(name, value) for name, value in tags_of(game).items())
    words = _comments(game.root, game.end)
    if game.root.children:
        _write_line(game, game.root.children[0], game.end, words)
    return f"{tags}\n" + "".join(f"{line}\n" for line in _wrapped([*words, "*"]))


def _write_line(game: Game, first: Node, end: Node, words: list[str]) -> None:
    """Add the words for `first` and all that follows it."""
    interrupted = True
    for node in first.line():
        siblings = node.parent.children if node.parent else [node]
        variations = siblings[1:] if siblings[0] is node else []
        words.append(_turn(game, node, siblings[0] is not node, interrupted))
        comments = _comments(node, end)
        words += comments
        for variation in variations:
            opening = len(words)
            _write_line(game, variation, end, words)
            words[opening] = "(" + words[opening]
            words[-1] += ")"
        interrupted = bool(comments or variations)


def _turn(game: Game, node: Node, opens_variation: bool, interrupted: bool) -> str:
    """A move with its number and preface, which stay on one line."""
    by_black = node.position.turn is Side.WHITE
    if not (by_black or interrupted or node.preface):
        return node.notation()
    lead = [f"{game.move_number(node)}{'.' if by_black else '...'}"]
    if node.preface:
        # Inside a line, only the number in front of it tells a preface from the last move's comment.
        lead.insert(0 if opens_variation else 1, _comment(node.preface))
    return " ".join([*lead, node.notation()])


def _comments(node: Node, end: Node) -> list[str]:
    """The tags say how the game ends at `end`."""
    if not node.is_annotated:
        return []
    texts = write_commands(node, with_ending=node is not end), escape_commands(node.comment)
    return [_comment(text) for text in texts if text]


def _tag(name: str, value: str) -> str:
    return f"[{name} " + _enclosed(value, '"', '"') + "]\n"


def _comment(text: str) -> str:
    return _enclosed(text, "{", "}")


def _enclosed(text: str, opener: str, closer: str) -> str:
    return opener + text.replace("\\", "\\\\").replace(closer, "\\" + closer) + closer


def _wrapped(words: list[str]) -> Iterator[str]:
    line = words[0]
    for word in words[1:]:
        if len(line) + len(word) < _LINE_WIDTH:
            line += " " + word
        else:
            yield line
            line = word
    yield line
