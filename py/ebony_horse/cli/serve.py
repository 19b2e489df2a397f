"""`ebony-horse serve`: serves the site on this computer and opens it."""

import argparse
import threading
import webbrowser

from ebony_horse.site.assemble import build_site
from ebony_horse.site.errors import BuildError
from ebony_horse.site.files import Files
from ebony_horse.site.server import SiteServer

# A browser keeps saved games by port, so it should be the same each time. It is an unusual one because the
# service worker would go on answering for any other program that used it later.
_USUAL_PORT = 8428
_ANY_PORT = 0


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="N", type=_port, help=f"by default {_USUAL_PORT}, or any if that is taken"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(options: argparse.Namespace) -> None:
    with _listen(build_site(), options.port) as server:
        print(f"Ebony Horse is at {server.url} (Ctrl+C stops it)", flush=True)
        if not options.no_browser:
            # A browser that runs in the terminal would block until it was closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _listen(site: Files, port: int | None) -> SiteServer:
    try:
        return SiteServer(site, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return SiteServer(site, _ANY_PORT)
        raise BuildError(f"cannot serve on port {port}: {error.strerror}") from error


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("expected a number from 0 to 65535")
    return int(text)
