"""Each screen is accessible, and fits."""

import pytest
from playwright.sync_api import expect

from e2e.playing import PHONE, follow, play, square, visit
from ebony_horse.site.pages.articles import ARTICLES
from ebony_horse.text import LANGUAGES, localised_page
from tests.games import ENDING, QUICK, WHOLE_GAME, linked

AUDIT = """async () => {
    const {violations} = await axe.run({rules: {"target-size": {enabled: true}}, iframes: false});
    return violations.flatMap(({id, nodes}) => nodes.map(node => [id, node.html, node.failureSummary]));
}"""
# 640×360 is also a 1280×720 window at 200% zoom.
SIZES = [(320, 480), (480, 320), (390, 664), (640, 360), (844, 390), (768, 1024), (1024, 768), (2560, 1300)]


def act(page, action, value=None):
    selector = f'[data-action="{action}"]' + (f'[data-value="{value}"]' if value else "")
    page.locator(
        f"dialog {selector}" if page.locator("dialog").count() else f"{selector}:visible"
    ).first.click()


def screens(page):
    """Leaves the page on each screen in turn."""
    yield "welcome"
    act(page, "open", "new_game")
    yield "new game"
    follow(page, "black=human&view=sideways")
    play(page, "pass")
    yield "flipping, with a notice"
    follow(page, QUICK)
    play(page, "d6-b4")
    square(page, "e3").click()
    yield "a refusal in check"
    follow(page, "mode=learn")
    yield "a lesson"
    follow(page, "mode=puzzle")
    yield "a puzzle"
    follow(page, ENDING)
    yield "a result"
    act(page, "review")
    expect(page.locator("[data-action=annotate]")).to_be_visible()
    expect(page.locator(".lines button").first).to_be_visible()
    page.locator("summary").click()
    yield "a review"
    act(page, "annotate")
    for tab in ("record", "link", "embed", "picture"):
        page.locator(f"input[value={tab}]").check()
        yield f"sharing: {tab}"
    act(page, "close")
    yield "comments and variations"
    act(page, "open", "menu")
    yield "the menu"
    act(page, "open", "my_games")
    yield "my games"
    act(page, "open", "import_games")
    act(page, "read")
    yield "a refused import"
    act(page, "close")
    act(page, "open", "menu")
    act(page, "edit")
    yield "the editor"


def violations(page, axe_source):
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source)
    return page.evaluate(AUDIT)


@pytest.mark.parametrize(
    "options",
    [{"color_scheme": "light"}, {"color_scheme": "dark", "locale": "ja-JP", "viewport": PHONE}],
    ids=["light-english-desktop", "dark-japanese-phone"],
)
def test_axe_finds_nothing_on_any_screen(new_context, host, axe_source, options):
    page = visit(new_context(reduced_motion="reduce", **options), host.url)
    found = {name: violations(page, axe_source) for name in screens(page)}
    page.goto(f"{host.url}embed.html#mode=replay&{linked(WHOLE_GAME)}")
    found["a waiting embed"] = violations(page, axe_source)
    act(page, "start")
    expect(square(page, "a1")).to_be_visible()
    found["an embed"] = violations(page, axe_source)
    assert {name: problems for name, problems in found.items() if problems} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_board_and_a_turns_controls_fit_every_size_without_scrolling(context, host, language):
    page = visit(context, f"{host.url}#lang={language}")
    links = [
        None,
        "moves=pass&black=human&view=with-a-notice",
        f"{QUICK}&moves=d6-b4",
        ENDING,
        "mode=learn",
        "mode=puzzle",
    ]
    for fragment in [*links, f"mode=replay&{ENDING}"]:
        if fragment:
            follow(page, fragment)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            for part in page.locator("[data-position], .status, .controls > *, .choices > *").all():
                box = part.bounding_box()
                assert min(box["x"], box["y"]) >= 0, (fragment, width, height)
                assert box["y"] + box["height"] <= height, (fragment, width, height)
            assert page.evaluate("document.documentElement.scrollWidth") <= width, (fragment, width, height)


def test_the_articles_are_accessible_and_fit_a_phone(new_context, host, axe_source):
    page = new_context(viewport=PHONE).new_page()
    for name in ARTICLES:
        for language in LANGUAGES:
            page.goto(host.url + localised_page(name, language))
            assert violations(page, axe_source) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_rules_are_illustrated_and_print_without_any_script(new_context, host):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(host.url + "rules.html")
    page.emulate_media(media="print")
    expect(page.get_by_role("img")).to_have_count(6)
    expect(page.get_by_text("Goro Hasegawa")).to_be_visible()
    expect(page.locator(".bar")).to_be_hidden()
