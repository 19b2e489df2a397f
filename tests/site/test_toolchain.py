"""What can be shown without Node; e2e/test_build.py has the rest."""

import gzip
import io
import tarfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebony_horse.site.archive import pack, unpack
from ebony_horse.site.errors import BuildError
from ebony_horse.site.files import sha256
from ebony_horse.site.toolchain import node
from ebony_horse.site.toolchain.bytecode import outside_imports
from ebony_horse.site.toolchain.pins import Pin
from ebony_horse.site.toolchain.runtime import shipped_files

ROOT = Path(__file__).parents[2]


@given(st.dictionaries(st.text(), st.binary()))
def test_archives_round_trip(files):
    assert unpack(pack(files)) == files


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import a.b, c as d", ["a.b", "c"]),
        ("from a import b, c", ["a:b", "a:c"]),
        ("class A:\n def f():\n  import late", ["late"]),
        ("import_module('a'); importlib.import_module('b'); import_module(name)", ["a", "b"]),
        ("if TYPE_CHECKING:\n import a\nelse:\n import b", ["b"]),
        ("from . import a\nfrom ..b import c\nimport ebony_horse.rules", []),
    ],
)
def test_finds_imports_wherever_they_are(source, expected):
    assert outside_imports({"ebony_horse/app/x.py": source.encode()}) == expected


def test_a_syntax_error_is_named():
    with pytest.raises(BuildError, match=r"ebony_horse/x\.py, line 2"):
        outside_imports({"ebony_horse/x.py": b"\ndef"})


def test_the_browser_gets_code_and_data_but_no_commands():
    shipped = shipped_files(ROOT)
    packages = {path.split("/")[1] for path in shipped}
    assert {"rules", "engine"} <= packages
    assert not packages & {"cli", "site", "__main__.py"}
    assert {Path(path).suffix for path in shipped} <= {".py", ".bin", ".tsv"}


@pytest.fixture
def npm(monkeypatch):
    """Stands in for the client: `npm pack` delivers one small package. Gives its pin and the calls made."""
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as package:
        member = tarfile.TarInfo("package/a.js")
        member.size = 2
        package.addfile(member, io.BytesIO(b"42"))
    tarball, calls = gzip.compress(stream.getvalue()), []

    def run(*command):
        calls.append(command[:3])
        Path(command[-1], "a.tgz").write_bytes(tarball)

    monkeypatch.setattr(node, "_run", run)
    return Pin("a", "1.0", sha256(tarball)), calls


def test_a_package_is_fetched_once_and_again_if_the_cache_is_damaged(npm, tmp_path):
    pin, calls = npm
    assert node.fetch_package(pin, tmp_path) == node.fetch_package(pin, tmp_path) == {"a.js": b"42"}
    assert calls == [("npm", "pack", "a@1.0")]
    next(tmp_path.rglob("*.tgz")).write_bytes(b"damaged")
    assert node.fetch_package(pin, tmp_path) == {"a.js": b"42"}


def test_a_package_with_another_hash_is_refused(npm, tmp_path):
    with pytest.raises(BuildError, match="not the pinned"):
        node.fetch_package(npm[0]._replace(sha256="0" * 64), tmp_path)
    assert not list(tmp_path.iterdir())


def test_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs Node\.js 20 or newer.*`node` was not found"):
        node.run_node("script.mjs")


def test_old_node_is_named(monkeypatch):
    monkeypatch.setattr(node, "_run", lambda *command: "v18.19.0\n")
    with pytest.raises(BuildError, match=r"this is Node\.js v18\.19\.0"):
        node.run_node("script.mjs")
