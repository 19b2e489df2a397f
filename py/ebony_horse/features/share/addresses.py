"""Addresses of this site that carry a game, and the HTML that embeds one."""

from ebony_horse.draw.markup import Element, element, to_markup
from ebony_horse.links.link import Link, write_link
from ebony_horse.text import Language, Text

SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"


def address_of(site: str, link: Link, page: str = "") -> str:
    """Raises `EbonyHorseError` if the game is too large for a link."""
    return f"{site}{page}#{write_link(link)}"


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
