"""Times the start of the game against that of an empty stock PyScript page, and weighs its download.

    python -m lab.startup [ROUNDS]

Exits with status 1 if a budget is exceeded.
"""

import gzip
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from ebony_horse.site.assemble import build_site
from ebony_horse.site.files import Files, under
from ebony_horse.site.server import SiteHandler, SiteServer
from ebony_horse.site.toolchain.node import fetch_package
from ebony_horse.site.toolchain.pins import PYODIDE, PYSCRIPT
from lab.browser import TWO_PLAYERS, launch_options, serving

TIME_BUDGET = 0.6
READY_BUDGET_MB = 5.6
STORED_BUDGET_MB = 6.2

_STOCK_PAGE = b"""<!doctype html>
<script type="module" src="pyscript/dist/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.dataset.position = document.documentElement.dataset.offline = "ready"
</script>
<body>"""
_NOTE_READY = """new MutationObserver(() => {
    if (document.querySelector("[data-position]")) window.readyAt ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-position"]})"""
# Lets the worker finish starting, so that one visit does not slow the next.
_SETTLE_SECONDS = 3


class Visit(NamedTuple):
    seconds: float
    megabytes_until_ready: float
    megabytes_in_all: float


class _GzipServer(SiteServer):
    """Compresses and allows caching as GitHub Pages does, and notes when it sent how much."""

    def __init__(self, files: Files) -> None:
        super().__init__({path: gzip.compress(body, 6) for path, body in files.items()}, 0, _GzipHandler)
        self.sent: list[tuple[float, int]] = []


class _GzipHandler(SiteHandler):
    server: _GzipServer

    def reply(self, body: bytes, headers: dict[str, str]) -> None:
        self.server.sent.append((time.time(), len(body)))
        if self.path.endswith(".mjs"):
            headers["Content-Type"] = "text/javascript"
        super().reply(body, headers | {"Content-Encoding": "gzip", "Cache-Control": "max-age=600"})


def stock_site() -> Files:
    cache = Path(__file__).parents[2] / ".cache"
    packages = under("pyodide/", fetch_package(PYODIDE, cache)) | under(
        "pyscript/", fetch_package(PYSCRIPT, cache)
    )
    return packages | {"index.html": _STOCK_PAGE}


def cold_and_warm(playwright: Playwright, server: _GzipServer) -> tuple[Visit, Visit]:
    """The first and the second visit of a new profile, which has its caches on disk as a person's does."""
    launch = playwright.chromium.launch_persistent_context
    with TemporaryDirectory() as profile, launch(profile, **launch_options(playwright)) as context:
        context.add_init_script(_NOTE_READY)
        time.sleep(_SETTLE_SECONDS)
        return _visit(context, server), _visit(context, server)


def _visit(context: BrowserContext, server: _GzipServer) -> Visit:
    server.sent.clear()
    with context.new_page() as page:
        page.goto(server.url + TWO_PLAYERS)
        page.wait_for_selector("[data-offline=ready] [data-position]", state="attached", timeout=120_000)
        began, milliseconds = page.evaluate("[performance.timeOrigin, readyAt]")
        time.sleep(_SETTLE_SECONDS)
    early = sum(size for when, size in server.sent if when * 1000 <= began + milliseconds)
    return Visit(milliseconds / 1000, early / 1e6, sum(size for _, size in server.sent) / 1e6)


def main(rounds: int = 5) -> None:
    with (
        serving(_GzipServer(build_site())) as game,
        serving(_GzipServer(stock_site())) as stock,
        sync_playwright() as playwright,
    ):
        # In turns, so that a change in the machine's load falls on both.
        pairs = [(cold_and_warm(playwright, game), cold_and_warm(playwright, stock)) for _ in range(rounds)]
    print(f"Medians of {rounds} rounds\n{'':24}{'Game':>8}{'Stock':>8}{'Ratio':>8}{'Budget':>8}")
    within = []
    for label, visit, field, budget in [
        ("Cold, seconds", 0, "seconds", TIME_BUDGET),
        ("Warm, seconds", 1, "seconds", TIME_BUDGET),
        ("Gzipped MB until ready", 0, "megabytes_until_ready", READY_BUDGET_MB),
        ("Gzipped MB, all stored", 0, "megabytes_in_all", STORED_BUDGET_MB),
    ]:
        ours, theirs = (median(getattr(pair[side][visit], field) for pair in pairs) for side in (0, 1))
        within.append((ours / theirs if field == "seconds" else ours) <= budget)
        verdict = "" if within[-1] else "  OVER"
        print(f"{label:24}{ours:8.2f}{theirs:8.2f}{ours / theirs:8.2f}{budget:8.1f}{verdict}")
    sys.exit(not all(within))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
