"""The npm packages that the site runs on, pinned by version and by the hash of their tarballs."""

from typing import NamedTuple


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


PYODIDE = Pin("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
PYSCRIPT = Pin("@pyscript/core", "0.7.31", "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a")
