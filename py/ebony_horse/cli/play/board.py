"""The board as lines of text. It is ASCII, because terminals disagree about the width of other shapes."""

from ebony_horse.rules.game import Node
from ebony_horse.rules.geometry import COLUMNS, ROWS, SQUARE_AT, Square
from ebony_horse.rules.pieces import Side

# From the 256-colour palette, which themes leave alone, so that black stays black.
_GROUND = "48;5;22"
_HOLE = "48;5;71;38;5;16"
_LEFT_HOLE = "48;5;179;38;5;16"
_PIECE = {Side.BLACK: "48;5;16;38;5;255", Side.WHITE: "48;5;230;38;5;16"}
_MOVED = {Side.BLACK: "1;48;5;16;38;5;220", Side.WHITE: "1;48;5;220;38;5;16"}
_CHECKED = {Side.BLACK: "1;48;5;88;38;5;255", Side.WHITE: "1;48;5;217;38;5;16"}


def board_lines(node: Node, view: Side, coloured: bool) -> list[str]:
    """The column letters, the seven rows with `view` at the bottom, and the letters again."""
    step = 1 if view is Side.BLACK else -1
    columns = list(range(1, len(COLUMNS) + 1))[::step]
    letters = "   " + "".join(f" {letter} " for letter in COLUMNS[::step])
    rows = []
    for row in ROWS[::step]:
        cells = [_cell(node, SQUARE_AT.get((column, int(row)))) for column in columns]
        drawn = "".join(f"\x1b[{style}m{text}\x1b[0m" if coloured else text for text, style in cells)
        rows.append(f" {row} {drawn} {row}")
    return [letters.rstrip(), *rows, letters.rstrip()]


def _cell(node: Node, square: Square | None) -> tuple[str, str]:
    """Three characters and their style. Colour only repeats what the text or the lines below it say."""
    if square is None:
        return "   ", _GROUND
    piece = node.position.piece_at(square)
    touched = node.move and square in (node.move.origin, node.move.target)
    if piece is None:
        return " . ", _LEFT_HOLE if touched else _HOLE
    text = f"({piece.value})" if piece.marked else f" {piece.value} "
    if square in node.position.checked:
        return text, _CHECKED[piece.side]
    return text, (_MOVED if touched else _PIECE)[piece.side]
