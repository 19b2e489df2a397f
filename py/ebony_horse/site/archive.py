"""The archive that carries Python to the browser; static/js/interpreter.js unpacks it.

It is one gzip stream: a line of JSON with each file's path and size, then the contents in that order.
That is smaller than a zip, which compresses each file alone, and needs no Python to open.
"""

import gzip
import io
import json

from ebony_horse.site.files import Files


def pack(files: Files) -> bytes:
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths], separators=(",", ":"))
    return gzip.compress(b"".join([index.encode(), b"\n", *(files[path] for path in paths)]), mtime=0)


def unpack(archive: bytes) -> Files:
    stream = io.BytesIO(gzip.decompress(archive))
    return {path: stream.read(size) for path, size in json.loads(stream.readline())}
