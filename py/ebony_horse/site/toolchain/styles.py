"""Joins the style sheets, rewrites them for the oldest browsers that the site supports, and minifies them."""

import json
import re
from pathlib import Path

from ebony_horse.site.files import Files, under
from ebony_horse.site.toolchain.cache import cached, described
from ebony_horse.site.toolchain.node import fetch_package, run_task
from ebony_horse.site.toolchain.pins import LIGHTNING_CSS, OLDEST_BROWSERS

_SCRIPT = Path(__file__).with_name("styles.mjs")
_IMPORT = re.compile(rb'^@import "(.+)";', re.MULTILINE)


def lower_styles(sources: Files, cache: Path) -> Files:
    sheets = _joined(sources)

    def lower() -> Files:
        tools = under("lightningcss/", fetch_package(LIGHTNING_CSS, cache))
        files = tools | under("in/", sheets) | {_SCRIPT.name: _SCRIPT.read_bytes()}
        return run_task(_SCRIPT.name, files, json.dumps(OLDEST_BROWSERS), *sheets)

    return cached(cache / "styles", sheets | described(LIGHTNING_CSS, OLDEST_BROWSERS, _SCRIPT), lower)


def _joined(sources: Files) -> Files:
    """Each sheet that another imports becomes part of that one."""
    parts = {name.decode() for sheet in sources.values() for name in _IMPORT.findall(sheet)}
    wholes = (name for name in sources if name not in parts)
    return {name: _IMPORT.sub(lambda found: sources[found[1].decode()], sources[name]) for name in wholes}
