"""Addresses of this site that carry a game."""

from ebony_horse.app.modes.base import Mode
from ebony_horse.app.players import level_of
from ebony_horse.app.sitting import game_up_to
from ebony_horse.records.links import Link, write_link
from ebony_horse.rules.pieces import Side


def address_of(site: str, link: Link, page: str = "") -> str:
    """Raises `EbonyHorseError` if the game is too large for a link."""
    return f"{site}{page}#{write_link(link)}"


def link_to_continue(mode: Mode, into: str) -> Link:
    """The moves so far, to be taken up in the mode `into`."""
    tags = mode.game.tags if into == "play" else {}
    return Link(
        game_up_to(mode.node),
        black=level_of(tags, Side.BLACK),
        white=level_of(tags, Side.WHITE),
        view=mode.sitting.view if mode.sitting.view is Side.WHITE else None,
        mode=into,
    )
