"""The little play that the tests of hosts, offline use and updates need, through the public hooks alone."""

import re
import time

from playwright.sync_api import expect

from ebony_horse import Position
from lab.clicking import selectors

# Only a failing test waits this long, so it is generous enough for a busy machine.
PATIENCE_MS = 60_000
_QUICK_START = Position.quick_start()
AGAINST_COMPUTER = f"#position={str(_QUICK_START).replace(' ', '_')}&black=human&white=1"


def board(page):
    return page.locator("[data-position]")


def wait_until_stored(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def wait_for(page, condition):
    """For what no locator can express. `wait_for_function` needs `eval`, which the pages forbid."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        page.wait_for_timeout(100)


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(host, page):
    """Leaves the service worker as the only source of files."""
    host.stop()
    clear_http_cache(page)


def exchange_moves(page):
    """Opens the game of AGAINST_COMPUTER, and returns the position after the computer's answer."""
    expect(board(page)).to_have_attribute("data-position", str(_QUICK_START))
    for selector in selectors("d6-b4"):
        page.locator(selector).click()
    opened = _QUICK_START.play("d6-b4")
    answers = "|".join(re.escape(str(opened.play(move))) for move in opened.legal_moves())
    expect(board(page)).to_have_attribute("data-position", re.compile(answers))
    return board(page).get_attribute("data-position")


def blog_with(embed_url, sandbox="allow-scripts allow-same-origin allow-popups"):
    frame = f'<iframe src="{embed_url}" sandbox="{sandbox}" width="420" height="640"></iframe>'
    return {"index.html": f'<!doctype html><link rel="icon" href="data:,">{frame}'.encode()}
