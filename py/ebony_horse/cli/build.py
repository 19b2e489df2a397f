"""`ebony-horse build`: writes the static site to a folder."""

import argparse
import re
from pathlib import Path

from ebony_horse.site.assemble import build_site
from ebony_horse.site.publish import publish


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="made if missing; your own files in it are kept"
    )
    parser.add_argument(
        "--base-url", metavar="URL", type=_base_url, help="where the site will be, for its preview card"
    )


def run(options: argparse.Namespace) -> None:
    publish(build_site(options.base_url), options.folder)
    print(f"Built the site in {options.folder}")


def _base_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text, re.IGNORECASE):
        raise argparse.ArgumentTypeError("expected an address such as https://example.org/game/")
    return text.removesuffix("index.html").rstrip("/") + "/"
