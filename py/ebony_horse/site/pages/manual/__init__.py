"""The rules page. Its figures move, and stand still on paper or without a script."""

from ebony_horse.draw.embeds import Embed
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.draw.stage import stage, symbols
from ebony_horse.site.pages import figures
from ebony_horse.site.pages.manual import words
from ebony_horse.site.pages.prose import invitation, paragraphs, section
from ebony_horse.site.pages.reel_buttons import FEW, reel_buttons
from ebony_horse.text import Language

TITLE = words.TITLE
_SOURCES = (
    "note.com/rajkmer_mango979/n/n1be926829fe7",
    "othello.org/blogs/nakaji",
    "skyguest.org/how-to-play",
    "minarinbg.com/sokratesstandard",
    "nakajim.net",
)
_CHAPTERS = (
    (words.BOARD_TITLE, words.BOARD_TEXT, figures.set_up),
    (words.FLIPPING_TITLE, words.FLIPPING_TEXT, figures.flipping),
    (words.FLYING_TITLE, words.FLYING_TEXT, figures.step),
    (words.JUMPING_TITLE, words.JUMPING_TEXT, figures.jump),
    (words.REFLECTING_TITLE, words.REFLECTING_TEXT, figures.reflections),
    (words.CHECK_TITLE, words.CHECK_TEXT, figures.checks),
    (words.WINNING_TITLE, words.WINNING_TEXT, figures.win),
)


def content(language: Language) -> Child:
    chapters = [
        element(
            "section",
            element("div", element("h2", title), paragraphs(text, language)),
            _figure(figure(language), number),
            class_="illustrated",
        )
        for number, (title, text, figure) in enumerate(_CHAPTERS, 1)
    ]
    sources = [element("li", element("a", source, href=f"https://{source}")) for source in _SOURCES]
    return [
        element("p", words.LEAD, class_="lead"),
        invitation(words.TRY_LESSONS, f"./#lang={language}&mode=learn"),
        symbols(),
        chapters,
        section(words.READINGS_TITLE, paragraphs(words.READINGS_TEXT, language)),
        section(words.HISTORY_TITLE, paragraphs(words.HISTORY_TEXT, language), element("ul", sources)),
    ]


def _figure(embed: Embed, number: int) -> Element:
    caption = f"caption-{number}"
    return element(
        "figure",
        stage(embed.reel, role="img", aria_labelledby=caption),
        reel_buttons(FEW),
        element("figcaption", embed.reel.steps[0].caption, id=caption, class_="reel-caption"),
    )
