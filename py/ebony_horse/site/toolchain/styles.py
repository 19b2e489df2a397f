"""Rewrites the style sheets for the oldest browsers that the site supports, and minifies them."""

import json
from pathlib import Path

from ebony_horse.site.files import Files, under
from ebony_horse.site.toolchain.cache import cached, described
from ebony_horse.site.toolchain.node import fetch_package, run_task
from ebony_horse.site.toolchain.pins import LIGHTNING_CSS, OLDEST_BROWSERS

_SCRIPT = Path(__file__).with_name("styles.mjs")


def lower_styles(sheets: Files, cache: Path) -> Files:
    def lower() -> Files:
        tools = under("lightningcss/", fetch_package(LIGHTNING_CSS, cache))
        files = tools | under("in/", sheets) | {_SCRIPT.name: _SCRIPT.read_bytes()}
        return run_task(_SCRIPT.name, files, json.dumps(OLDEST_BROWSERS), *sheets)

    return cached(cache / "styles", sheets | described(LIGHTNING_CSS, OLDEST_BROWSERS, _SCRIPT), lower)
