"""Puts the whole site together in memory."""

import json
import posixpath
from pathlib import Path

from ebony_horse.site.bundle import ingredients
from ebony_horse.site.files import Files, fingerprint, read_tree, sha256, under
from ebony_horse.site.pages import render_pages
from ebony_horse.site.toolchain.pins import PYODIDE, PYSCRIPT

SERVICE_WORKER = "service-worker.js"
# What is in these folders never changes under the same path.
VERSIONED_FOLDERS = ("assets/", "runtime/")


def build_site(base_url: str | None = None) -> Files:
    return assemble(*ingredients(), base_url)


def assemble(sources: Path, compiled: Files, base_url: str | None) -> Files:
    runtime = {path: content for path, content in compiled.items() if path.startswith("runtime/")}
    assets = {path: content for path, content in compiled.items() if path not in runtime}
    for kind in ("css", "icons", "js"):
        assets |= under(f"{kind}/", read_tree(sources / "static" / kind))
    service_worker = assets.pop(f"js/{SERVICE_WORKER}")
    notices = _notices(sources)

    def site(version: str) -> Files:
        folder = f"assets/{version}/"
        files = runtime | under(folder, assets)
        files[f"{folder}js/release.js"] = _release(version, files)
        files |= render_pages(sources, folder, base_url)
        files["licenses.txt"] = notices
        hashes = {path: sha256(content) for path, content in sorted(files.items())}
        files[SERVICE_WORKER] = _constants("const", VERSION=version, HASHES=hashes) + service_worker
        return files | {".nojekyll": b""}

    # Files name the version, so it is the fingerprint of the site as it would be with a blank one.
    return site(fingerprint(site("0")))


def _release(version: str, files: Files) -> bytes:
    """The module that tells the page and the worker what to download, by file name."""
    downloads = {
        posixpath.basename(path): {"path": path, "size": len(content), "sha256": sha256(content)}
        for path, content in sorted(files.items())
        if path.startswith(("runtime/", f"assets/{version}/python/"))
    }
    return _constants("export const", VERSION=version, PYODIDE_VERSION=PYODIDE.version, FILES=downloads)


def _constants(keyword: str, **values: object) -> bytes:
    return "".join(f"{keyword} {name} = {json.dumps(value)};\n" for name, value in values.items()).encode()


def _notices(sources: Path) -> bytes:
    template = Path(__file__).with_name("licenses.txt").read_text(encoding="utf-8")
    ours = (sources / "LICENSE").read_text(encoding="utf-8").strip()
    for field, value in {"ours": ours, "pyodide": PYODIDE.version, "pyscript": PYSCRIPT.version}.items():
        template = template.replace(f"{{{field}}}", value)
    return template.encode()
