"""Hosts with names of their own, which browsers trust less than they do loopback."""

import base64
import hashlib
import shutil
import ssl
import subprocess

import pytest

from e2e.visiting import AGAINST_COMPUTER, blog_with, exchange_moves, go_offline, wait_until_stored
from lab.browser import TWO_PLAYERS

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """The server's TLS context, and the hash by which Chromium is told to trust its key."""
    folder = tmp_path_factory.mktemp("tls")

    def openssl(command):
        return subprocess.run(
            ["openssl", *command.split()], cwd=folder, check=True, capture_output=True
        ).stdout

    openssl("req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -subj /CN=game.test")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    public_key = openssl("pkey -in key.pem -pubout -outform der")
    return tls, base64.b64encode(hashlib.sha256(public_key).digest()).decode()


@pytest.fixture
def page(new_context, certificate):
    flags = [
        "--host-resolver-rules=MAP *.test 127.0.0.1",
        "--no-proxy-server",
        f"--ignore-certificate-errors-spki-list={certificate[1]}",
    ]
    return new_context(block_third_party_storage=True, flags=flags).new_page()


def test_over_https_an_embed_plays_in_another_site_and_the_page_plays_offline(new_host, page, certificate):
    game = new_host(name="game.test", tls=certificate[0])
    blog = new_host(
        blog_with(f"{game.url}embed.html{AGAINST_COMPUTER}"), name="blog.test", tls=certificate[0]
    )
    page.goto(blog.url)
    page.frames[1].click("[data-action=start]")
    exchange_moves(page.frames[1])

    page.goto(game.url + TWO_PLAYERS)
    wait_until_stored(page)
    go_offline(game, page)
    page.goto(f"{game.url}?offline{AGAINST_COMPUTER}")
    exchange_moves(page)


def test_over_plain_http_the_game_plays_and_claims_no_offline_copy(new_host, page):
    page.goto(new_host(name="game.test").url + AGAINST_COMPUTER)
    exchange_moves(page)
    assert not page.evaluate("isSecureContext")
    assert page.locator("html").get_attribute("data-offline") is None
