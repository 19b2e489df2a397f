"""Turns the package and the library that it needs into bytecode, compiling only what has changed."""

import ast
import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ebony_horse.site.archive import pack, unpack
from ebony_horse.site.errors import BuildError
from ebony_horse.site.files import Files, fingerprint, read_tree, under, write_whole
from ebony_horse.site.toolchain.imports import imports_of
from ebony_horse.site.toolchain.node import run_node

_TOOLS = Path(__file__).parent
_RESULTS_KEPT = 24


def outside_imports(sources: Files) -> list[str]:
    """What the package imports from outside itself."""
    names: set[str] = set()
    for path, source in sources.items():
        try:
            tree = ast.parse(source, path)
        except SyntaxError as error:
            raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
        names.update(imports_of(tree, package=path.rpartition("/")[0].replace("/", ".")))
    return sorted(name for name in names if not name.startswith("ebony_horse"))


def compile_library(wanted: list[str], pyscript: Files, pyodide: Files, cache: Path) -> bytes:
    """An archive of the library's modules that the `wanted` imports need, and of PyScript's."""
    inputs = {"wanted.txt": "\n".join(wanted).encode(), **under("pyscript/", pyscript)}
    return _cached(inputs, cache / "library", lambda: _run("compile_library", inputs, pyodide))


def compile_package(sources: Files, library: bytes, pyodide: Files, cache: Path) -> Files:
    def compile_all() -> Files:
        # Pyodide starts much sooner on the compiled library, and so shows that it can.
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w") as target:
            for path, content in unpack(library).items():
                target.writestr(path, content)
        return _run("compile_package", sources, pyodide | {"python_stdlib.zip": zipped.getvalue()})

    return unpack(_cached(sources, cache / "package", compile_all))


def _run(task: str, inputs: Files, pyodide: Files) -> Files:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, content in (read_tree(_TOOLS) | under("in/", inputs) | under("pyodide/", pyodide)).items():
            write_whole(folder / path, content)
        run_node(folder / "precompile.mjs", folder, task)
        return read_tree(folder / "out")


def _cached(inputs: Files, folder: Path, make: Callable[[], Files]) -> bytes:
    """The archive of what `make` returns, which must depend on `inputs`, the tools and their pins alone."""
    stored = folder / fingerprint(under("in/", inputs) | read_tree(_TOOLS))
    with suppress(FileNotFoundError):
        return stored.read_bytes()
    archive = pack(make())
    write_whole(stored, archive)
    with suppress(OSError):  # another build may be tidying too
        for old in sorted(folder.glob("[!.]*"), key=lambda path: path.stat().st_mtime)[:-_RESULTS_KEPT]:
            old.unlink()
    return archive
