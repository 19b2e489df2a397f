import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.playing import visit
from e2e.visiting import (
    AGAINST_COMPUTER,
    blog_with,
    board,
    clear_http_cache,
    exchange_moves,
    go_offline,
    wait_for,
    wait_until_stored,
)
from ebony_horse.site.files import read_tree, under
from ebony_horse.site.publish import publish
from lab.browser import TWO_PLAYERS

FAILED_REQUEST = "Failed to load resource"


def alert(page):
    return page.get_by_role("alert").filter(has_text=re.compile(r"\S"))


def retry(page):
    return page.locator("[data-action=retry]")


def test_a_host_that_does_everything_wrong(new_host, page):
    host = new_host(folder="~me/a b/deep/er/")
    host.headers = {
        "*": {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"},
        "*.wasm": {"Content-Type": "text/plain"},
        "*.mjs": {"Content-Type": "text/plain"},
        "*.bin": {"Content-Type": "text/plain"},
    }
    host.faults = {"*/_*": "missing", "*/.*": "missing", "*/index.html": "redirected"}
    host.files["~me/a b/deep/er/index.html"] += b"<!-- Hosted for free -->"
    page.goto(f"{host.url}index.html{AGAINST_COMPUTER}")
    exchange_moves(page)
    wait_until_stored(page)
    host.stop()
    page.goto(f"{host.url}?offline{AGAINST_COMPUTER}")
    expect(board(page)).to_be_visible()


def test_two_copies_on_one_origin_both_work_offline(new_host, site, next_site, context):
    host = new_host(site | under("inner/", next_site))
    page = context.new_page()
    for folder in ("", "inner/"):
        page.goto(host.url + folder + TWO_PLAYERS)
        wait_until_stored(page)
    go_offline(host, page)
    for folder in ("", "inner/"):
        page.goto(host.url + folder + TWO_PLAYERS)
        expect(board(page)).to_be_visible()


def test_a_bad_download_is_reported_and_can_be_retried(host, page, watchdog):
    watchdog.allow(FAILED_REQUEST)
    for name, fault in [
        ("interpreter.js", "missing"),
        ("pyodide.asm.bin", "cut"),
        ("library.bin", "missing"),
        ("core.js", "cut"),
        ("app.bin", "corrupt"),  # which the HTTP cache now holds, too
    ]:
        host.faults = {f"*/{name}": fault}
        page.goto("about:blank")
        clear_http_cache(page)
        page.goto(host.url + TWO_PLAYERS)
        expect(alert(page), f"{name} is {fault}").to_be_visible()
        expect(retry(page)).to_be_visible()
    host.faults = {}
    retry(page).click()
    expect(board(page)).to_be_visible()


def test_a_stalled_download_shows_true_progress_and_then_fails(host, site, page):
    host.faults["*/pyodide.asm.bin"] = "stalled"
    page.clock.install()
    page.goto(host.url)
    sizes = {path.rpartition("/")[2]: len(content) for path, content in site.items()}
    total = sum(sizes[f"{name}.bin"] for name in ("pyodide.asm", "pyodide", "library", "app"))
    sent = pytest.approx(1 - sizes["pyodide.asm.bin"] / 2 / total, abs=0.06)
    wait_for(page, lambda: page.locator("progress").evaluate("bar => bar.value") == sent)
    page.clock.run_for(25_000)
    expect(alert(page)).to_contain_text("Check your connection")


@pytest.mark.parametrize(
    "sabotage",
    [
        "delete globalThis.WebAssembly",
        """const real = WebAssembly.instantiate;
        WebAssembly.instantiate = (code, imports) => imports ? Promise.reject(RangeError()) : real(code)""",
    ],
    ids=["absent", "out of memory"],
)
def test_without_working_webassembly_the_page_says_so(host, page, sabotage):
    page.add_init_script(sabotage)
    page.goto(host.url)
    expect(alert(page)).to_be_visible()
    expect(board(page)).to_have_count(0)


def test_without_javascript_the_page_says_so(host, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(host.url)
    assert "JavaScript" in page.locator("body").inner_text()


def test_opened_as_a_file_the_page_says_so(site, page, tmp_path, watchdog):
    watchdog.allow("file://")  # which is where the browser refuses the manifest
    publish(site, tmp_path)
    page.goto((tmp_path / "index.html").as_uri())
    expect(alert(page)).to_be_visible()
    expect(retry(page)).to_be_hidden()


@pytest.mark.parametrize("name", ["worker.js", "engine.bin"])
def test_a_worker_that_cannot_load_says_so(host, new_context, watchdog, name):
    watchdog.allow(FAILED_REQUEST, name)
    host.faults[f"*/{name}"] = "missing"
    page = new_context(service_workers="block").new_page()
    page.goto(host.url + TWO_PLAYERS)
    expect(board(page)).to_be_visible()
    first = page.evaluate("new Promise(done => ebonyHorse.startWorker().onmessage = ({data}) => done(data))")
    assert list(first) == ["failed"]


def test_the_decoder_comes_on_request_and_a_failed_request_can_be_repeated(host, new_context, watchdog):
    watchdog.allow(FAILED_REQUEST)
    page = visit(new_context(service_workers="block"), host.url + TWO_PLAYERS)
    assert not [path for path in host.requests if path.endswith("decoding.bin")]
    load = "ebonyHorse.load('decoding').then(() => 'loaded', (error) => error.kind)"
    host.faults["*/decoding.bin"] = "missing"
    assert page.evaluate(load) == "host"
    host.faults.clear()
    assert page.evaluate(load) == "loaded"
    host.faults["*/decoding.bin"] = "missing"
    assert page.evaluate(load) == "loaded"
    assert (
        page.evaluate("ebonyHorse.importModule('gifenc').then(({GIFEncoder}) => typeof GIFEncoder)")
        == "function"
    )


def test_an_embed_plays_where_storage_is_blocked(host, new_host, new_context):
    blog = new_host(blog_with(f"{host.url}embed.html{AGAINST_COMPUTER}"), name="localhost")
    page = new_context(block_third_party_storage=True).new_page()
    page.goto(blog.url)
    embed = page.frames[1]
    assert (
        embed.evaluate("() => { try { localStorage } catch (error) { return error.name } }")
        == "SecurityError"
    )
    embed.click("[data-action=start]")
    exchange_moves(embed)


def test_an_embed_plays_with_no_origin_if_the_host_allows_all(host, new_host, page):
    host.headers["*"] = {"Access-Control-Allow-Origin": "*"}
    blog = blog_with(f"{host.url}embed.html{AGAINST_COMPUTER}", sandbox="allow-scripts")
    page.goto(new_host(blog, name="localhost").url)
    page.frames[1].click("[data-action=start]")
    exchange_moves(page.frames[1])


def test_the_unbuilt_source_names_the_command_to_run(new_host, page):
    checkout = Path(__file__).parents[1]
    files = {"index.html": (checkout / "index.html").read_bytes()} | under(
        "static/", read_tree(checkout / "static")
    )
    page.goto(new_host(files).url)
    expect(page.locator("main")).to_contain_text("python run.py")
