"""Addresses of this site that carry a game, and the HTML that embeds one."""

from ebony_horse.app.modes.base import Mode
from ebony_horse.app.players import level_of
from ebony_horse.app.sitting import game_up_to
from ebony_horse.draw.markup import Element, element, to_markup
from ebony_horse.links.link import Link, write_link
from ebony_horse.rules.game import Game
from ebony_horse.rules.pieces import Side
from ebony_horse.text import Language, Text

SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"


def address_of(site: str, link: Link, page: str = "") -> str:
    """Raises `EbonyHorseError` if the game is too large for a link."""
    return f"{site}{page}#{write_link(link)}"


def link_to_continue(mode: Mode, into: str) -> Link:
    """The game on the board, to be taken up in the mode `into`. A record goes with all its notes."""
    link = Link(game_up_to(mode.node), view=mode.sitting.view, mode=into)
    if into == "learn":
        return Link(mode=into)
    if into == "puzzle":
        return link._replace(game=Game(mode.game.root.position))
    if into == "play":
        return link._replace(
            black=level_of(mode.game.tags, Side.BLACK), white=level_of(mode.game.tags, Side.WHITE)
        )
    if mode.name in ("replay", "analyse") and not any(mode.node.path()):
        return link._replace(game=mode.game, ply=mode.node.ply)
    return link


def snippet(site: str, link: Link, title: Text, language: Language) -> str:
    return "\n".join(to_markup(part, language) for part in embed_elements(site, link, title))


def embed_elements(site: str, link: Link, title: Text) -> tuple[Element, Element]:
    """A frame, and under it a plain link for wherever frames are stripped."""
    frame = element(
        "iframe",
        src=address_of(site, link, "embed.html"),
        title=title,
        width=420,
        height=580,
        loading="lazy",
        sandbox=SANDBOX,
        style="border:0;max-width:100%",
    )
    fallback = element("p", element("a", title, href=address_of(site, link._replace(poster=None))))
    return frame, fallback
