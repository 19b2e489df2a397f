"""Gathers everything that runs Python in the browser."""

import json
from fnmatch import fnmatch
from pathlib import Path

from ebony_horse.site.archive import pack
from ebony_horse.site.files import Files, read_tree, under
from ebony_horse.site.toolchain.bytecode import compile_library, compile_package, outside_imports
from ebony_horse.site.toolchain.node import fetch_package
from ebony_horse.site.toolchain.pins import PYODIDE, PYSCRIPT

_NEVER_SHIPPED = (
    "ebony_horse/site/",
    "ebony_horse/arena/",
    "ebony_horse/library/",
    "ebony_horse/cli/",
    "ebony_horse/__main__.py",
)
_WORKER_ONLY = (
    "ebony_horse/ai/",
    "ebony_horse/engine/session",
    "ebony_horse/engine/thinking",
    "ebony_horse/engine/timing",
)
_DATA = (".bin", ".tsv")
# Some hosts serve .mjs as plain text, which browsers refuse to run.
_PYODIDE_NAMES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
# PyScript loads its error plugin even when told not to use it.
_PYSCRIPT_FILES = ("dist/core.js", "dist/core-*.js", "dist/error-*.js")
_PYSCRIPT_PYTHON = "src/stdlib/pyscript/"


def make_runtime(checkout: Path) -> Files:
    """Pyodide and PyScript under `runtime/`, and the archives of bytecode under `python/`."""
    cache = checkout / ".cache"
    pyodide, pyscript = fetch_package(PYODIDE, cache), fetch_package(PYSCRIPT, cache)
    pyscript_python = {
        path.removeprefix(_PYSCRIPT_PYTHON): source
        for path, source in pyscript.items()
        if path.startswith(_PYSCRIPT_PYTHON)
    }
    shipped = shipped_files(checkout)
    sources = {path: content for path, content in shipped.items() if path.endswith(".py")}
    library = compile_library(outside_imports(sources), pyscript_python, pyodide, cache)
    package = compile_package(sources, library, pyodide, cache)
    package |= {path: content for path, content in shipped.items() if path not in sources}
    engine = {path: content for path, content in package.items() if path.startswith(_WORKER_ONLY)}
    return {
        **under(f"runtime/pyodide-{PYODIDE.version}/", _pyodide_files(pyodide)),
        **under(f"runtime/pyscript-{PYSCRIPT.version}/", _pyscript_files(pyscript)),
        "python/library.bin": library,
        "python/app.bin": pack({path: content for path, content in package.items() if path not in engine}),
        "python/engine.bin": pack(engine),
    }


def shipped_files(checkout: Path) -> Files:
    """The source and data of the package that a browser gets."""
    return {
        path: content
        for path, content in under("ebony_horse/", read_tree(checkout / "py" / "ebony_horse")).items()
        if path.endswith((".py", *_DATA)) and not path.startswith(_NEVER_SHIPPED)
    }


def _pyodide_files(package: Files) -> Files:
    # Pyodide needs its lock file, but not the list of packages that we never install.
    lock = {"info": json.loads(package["pyodide-lock.json"])["info"], "packages": {}}
    files = {new: package[old] for old, new in _PYODIDE_NAMES.items()}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def _pyscript_files(package: Files) -> Files:
    return {
        path.removeprefix("dist/"): content
        for path, content in package.items()
        if any(fnmatch(path, pattern) for pattern in _PYSCRIPT_FILES)
    }
