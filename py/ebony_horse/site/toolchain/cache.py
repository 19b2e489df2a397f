"""Keeps the results of slow steps under .cache/, by a fingerprint of all that they depend on."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ebony_horse.site.archive import pack, unpack
from ebony_horse.site.files import Files, fingerprint, write_whole

_RESULTS_KEPT = 24


def cached(folder: Path, inputs: Files, make: Callable[[], Files]) -> Files:
    stored = folder / f"{fingerprint(inputs)}.tgz"
    with suppress(FileNotFoundError):
        return unpack(stored.read_bytes())
    result = make()
    write_whole(stored, pack(result))
    with suppress(OSError):  # another build may be tidying too
        for old in sorted(folder.glob("[!.]*"), key=lambda path: path.stat().st_mtime)[:-_RESULTS_KEPT]:
            old.unlink()
    return result


def described(*parts: object) -> Files:
    """Inputs that are not files: pins and settings, and the paths of scripts, which stand for their text."""
    return {
        f"input {number}": part.read_bytes() if isinstance(part, Path) else repr(part).encode()
        for number, part in enumerate(parts)
    }
