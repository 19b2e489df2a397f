"""Gzips the largest downloads about 3% smaller than zlib can."""

from pathlib import Path

from ebony_horse.site.files import Files, under
from ebony_horse.site.toolchain.cache import cached, described
from ebony_horse.site.toolchain.node import fetch_package, run_task
from ebony_horse.site.toolchain.pins import LIBDEFLATE

_SCRIPT = Path(__file__).with_suffix(".mjs")


def squeezed(content: bytes, cache: Path) -> bytes:
    def run() -> Files:
        tools = under("libdeflate/", fetch_package(LIBDEFLATE, cache)) | {_SCRIPT.name: _SCRIPT.read_bytes()}
        return run_task(_SCRIPT.name, tools | {"in": content})

    return cached(cache / "squeezed", {"in": content} | described(LIBDEFLATE, _SCRIPT), run)["packed"]
