"""How much input is too much. Each limit is far above real use."""

from ebony_horse.rules.game import Game

KILOBYTE = 1024
MEGABYTE = 1024 * KILOBYTE

MAX_FILE_BYTES = 10 * MEGABYTE
MAX_VARIATION_DEPTH = 100
MAX_LINK_LENGTH = 64 * KILOBYTE
MAX_LINKED_RECORD_BYTES = MEGABYTE  # once decompressed


def depth_of(game: Game) -> int:
    """How deep the variations of its record are nested, to compare with `MAX_VARIATION_DEPTH`."""
    depths = {game.root: 0}
    for node in game.root.walk():
        for index, child in enumerate(node.children):
            depths[child] = depths[node] + (index > 0)
    return max(depths.values())
