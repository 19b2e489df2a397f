"""Fails if a script or a style sheet uses what one of the oldest supported browsers lacks.

    python -m lab.floor

esbuild checks the scripts' syntax. The names in the scripts, and in the sheets as the build has rewritten
them, are looked up in MDN's compatibility data. A name is all it sees: it knows nothing of types or options.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ebony_horse.site.files import Files, read_tree, under
from ebony_horse.site.toolchain.node import fetch_package, run_task
from ebony_horse.site.toolchain.pins import OLDEST_BROWSERS, Pin
from ebony_horse.site.toolchain.styles import lower_styles

ESBUILD = Pin("esbuild-wasm", "0.28.2", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa")
MDN = Pin(
    "@mdn/browser-compat-data", "8.1.9", "c99eff2b2ebf5ead405de12ed3bd7f40534bcb9966ca4a7679b01335146b472c"
)

# A browser that lacks one of these ignores it, and the page is only a little less polished.
OPTIONAL = {
    "accent-color",
    "forced-color-adjust",
    "overscroll-behavior",
    "print-color-adjust",
    "resize",
    "scrollbar-color",
    "scrollbar-gutter",
    "scrollbar-width",
    "text-wrap",
}

_ROOT = Path(__file__).parents[2]
_CACHE = _ROOT / ".cache"
_SCRIPT = Path(__file__).with_suffix(".mjs")
_CSS_NAMES = {
    "properties": r"(?<=[{;])[a-z][a-z-]*(?=:[^{};]*[;}])",
    "selectors": r"(?<=:)[a-z][a-z-]*(?=[^{};]*\{)",
    "at-rules": r"(?<=@)[a-z-]+",
    "types": r"[a-z][a-z-]*(?=\([^{};]*[;}])",
}
# Any object may have a method called `run`, so a bare name is suspected only if one of these has it.
_COMMON_OBJECTS = ("Document", "Element", "HTMLElement", "Navigator", "Node", "Window")
_SCRIPT_NAMES = re.compile(r"\b[A-Z]\w+\.\w+|(?<=new )[A-Z]\w+|(?<=\.)\w+(?=\()|(?<=navigator\.)\w+")


class Support:
    """Which names every one of the oldest browsers knows. A name with several meanings needs only one."""

    def __init__(self) -> None:
        data = json.loads(fetch_package(MDN, _CACHE)["data.json"])
        self.css: dict[tuple[str, str], bool] = {}
        self.script: dict[str, bool] = {}
        for group in _CSS_NAMES:
            for name, feature in _features(data["css"][group], deep=group == "types"):
                self.css[group, name] = self.css.get((group, name), False) or _everywhere(feature)
        builtins = data["javascript"]["builtins"]
        for owner, members in (data["api"] | builtins).items():
            self.script[owner] = _everywhere(members)
            for member, feature in _features(members, deep=False):
                self.script[f"{owner}.{member.removesuffix('_static')}"] = _everywhere(feature)
                if _everywhere(feature):
                    self.script[member] = True
                elif owner in builtins or owner in _COMMON_OBJECTS:
                    self.script.setdefault(member, False)


def _features(tree: dict[str, Any], deep: bool) -> Iterator[tuple[str, Any]]:
    for name, feature in tree.items():
        if "__compat" in feature:
            yield name, feature
        if deep and name != "__compat":
            yield from _features(feature, deep)


def _everywhere(feature: dict[str, Any]) -> bool:
    support = feature["__compat"]["support"]
    return all(
        _since(support[browser.replace("ios_saf", "safari_ios")], oldest)
        for browser, oldest in OLDEST_BROWSERS.items()
    )


def _since(statements: Any, oldest: str) -> bool:
    """A prefix counts, since the build adds it."""
    return any(
        statement["version_added"] not in (False, "preview")
        and "flags" not in statement
        and _version(statement["version_added"]) <= _version(oldest)
        for statement in (statements if isinstance(statements, list) else [statements])
    )


def _version(text: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", text)]


def problems(sheets: Files, scripts: Files) -> list[str]:
    support = Support()
    found = []
    for path, sheet in lower_styles(sheets, _CACHE).items():
        for group, pattern in _CSS_NAMES.items():
            names = set(re.findall(pattern, sheet.decode())) - OPTIONAL
            found += [f"{path}: {name}" for name in sorted(names) if not support.css.get((group, name), True)]
    tools = under("esbuild/", fetch_package(ESBUILD, _CACHE)) | {_SCRIPT.name: _SCRIPT.read_bytes()}
    results = run_task(_SCRIPT.name, tools | under("in/", scripts), json.dumps(OLDEST_BROWSERS), *scripts)
    for path, (newest, oldest) in json.loads(results["scripts.json"]).items():
        if newest != oldest:
            found.append(f"{path}: syntax")
        names = set(_SCRIPT_NAMES.findall(newest)) - OPTIONAL
        found += [f"{path}: {name}" for name in sorted(names) if not support.script.get(name, True)]
    return found


def main() -> None:
    if found := problems(read_tree(_ROOT / "static" / "css"), read_tree(_ROOT / "static" / "js")):
        sys.exit("\n".join([f"Too new for one of {OLDEST_BROWSERS}:", *found]))
    print("The scripts and styles suit the oldest browsers.")


if __name__ == "__main__":
    main()
