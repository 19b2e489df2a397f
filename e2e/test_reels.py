"""Embeds and articles that show a game with no Python."""

import base64
import gzip
import json
import zlib

import pytest
from playwright.sync_api import expect

from e2e.visiting import board
from ebony_horse import Position, Side
from ebony_horse.draw import embeds
from ebony_horse.draw.animation import animation
from ebony_horse.draw.reel import reel_of_game
from ebony_horse.links.link import read_link
from ebony_horse.rules.game import Game
from ebony_horse.site.pages import figures
from tests.draw.games import annotated_game, game_of_length

LIGHT_ENOUGH = 25_000


def address(host, embed):
    return embeds.embed_elements(host.url, embed)[0].attributes["src"]


def opened(context, host, embed):
    page = context.new_page()
    page.set_viewport_size({"width": 420, "height": embed.height})
    page.goto(address(host, embed))
    expect(page.locator("[data-cells]")).to_be_visible()
    return page


def expect_cells(page, position):
    expect(page.locator("[data-cells]")).to_have_attribute("data-cells", str(position).split()[0])


def packed(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode().rstrip("=")


def test_a_replay_steps_through_every_position_by_button_and_key_and_stays_light(context, host):
    game = Game()
    for move in ("*d6", "*b2", "pass", "pass"):
        game.play(move)
    while game.end.ply < 24:
        game.play(max(game.position.legal_moves(), key=str))
    page = opened(context, host, embeds.replay_embed(game))
    for node in game.root.line()[1:]:
        page.locator("[data-action=go-forward]").click()
        expect_cells(page, node.position)
        expect(page.locator("[aria-current]")).to_contain_text(node.notation())
        expect(page.locator("[data-cells] .check")).to_have_count(len(node.position.checked))
    for key, node in (("ArrowLeft", game.end.parent), ("Home", game.root), ("End", game.end)):
        page.keyboard.press(key)
        expect_cells(page, node.position)
    assert sum(len(gzip.compress(host.files[path])) for path in set(host.requests)) <= LIGHT_ENOUGH


def test_a_replay_shows_its_notes_as_text_and_keeps_them_on_the_way_out(context, host):
    game = annotated_game()
    page = opened(context, host, embeds.replay_embed(game, Side.WHITE))
    expect(page.locator("bdi")).to_have_text(["あおい", "<b>Ben</b>"])
    expect(page.locator("[data-cells] .pill")).to_have_text(["A", "sky"])
    expect(page.locator("[data-cells] .would-check")).to_have_count(2)
    expect(page.locator(".viewer-caption")).to_have_text("Two ways")
    expect(page.locator(".viewer-moves")).to_have_text(
        "Club night 1. d6-b4+! Two at once (Longer is 1. e5-b4 c3-d4) 1… c3-d4 White wins by resignation."
    )
    page.get_by_role("button", name="e5-b4").click()
    expect_cells(page, game.root.children[1].position)
    link, problems = read_link(page.locator(".viewer-ways a").get_attribute("href").partition("#")[2])
    assert (problems, link.view, link.game.root.children[1].preface) == ([], Side.WHITE, "Longer is")


def test_a_long_comment_scrolls_and_the_next_opens_at_its_start(context, host):
    game = game_of_length(2)
    for node in game.root.line():
        node.comment = f"Start of {node.ply}\n" + "more\n" * 30
    page = opened(context, host, embeds.replay_embed(game))
    notes, forward = page.locator(".viewer-notes"), page.locator("[data-action=go-forward]")
    place = forward.bounding_box()
    notes.hover()
    page.mouse.wheel(0, 200)
    page.wait_for_function("() => document.querySelector('.viewer-notes').scrollTop > 100")
    forward.click()
    expect(page.locator("[aria-current]")).to_be_in_viewport(ratio=1)
    assert forward.bounding_box() == place


def test_a_loop_rests_out_of_sight_and_when_paused(context, host):
    page = context.new_page()
    page.clock.install()
    page.set_viewport_size({"width": 900, "height": 500})
    page.goto(f"{host.url}rules.html")
    figure = page.locator("figure").last
    stage = figure.locator("[data-cells]")
    first = stage.get_attribute("data-cells")
    page.clock.run_for(3000)
    expect(stage).to_have_attribute("data-cells", first)
    stage.scroll_into_view_if_needed()
    expect(stage).not_to_have_attribute("data-cells", first)
    expect(stage).to_have_attribute("data-cells", first)
    figure.get_by_role("button", name="Pause").click()
    paused = stage.get_attribute("data-cells")
    for _ in range(4):
        page.clock.run_for(1500)
        assert stage.get_attribute("data-cells") == paused


def test_with_reduced_motion_nothing_plays_or_flies(new_context, host):
    page = opened(new_context(reduced_motion="reduce"), host, figures.reflections("en"))
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    page.locator("[data-action=go-forward]").click()
    expect_cells(page, Position.start().play("pass").play("pass").play("h6-h4"))
    expect(page.locator("[data-cells] [stroke-opacity='0.8']")).to_have_count(0)  # the streak


def test_a_piece_flies_by_way_of_its_reflection(context, host):
    game = Game(Position.quick_start())
    game.play("h6-h4")
    page = opened(context, host, embeds.replay_embed(game))
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.keyboard.press("ArrowRight")
    flyer = page.locator("[data-cells] > g:last-child > g[transform*=scale]")
    places = []
    for milliseconds in (0, 180, 175):
        page.clock.run_for(milliseconds)
        places.append(flyer.evaluate("flyer => flyer.transform.baseVal[0].matrix.e"))
    assert places == pytest.approx([850, 950, 850], abs=12)
    check = page.locator("[data-cells] .check")
    expect(check).to_be_hidden()
    page.clock.run_for(400)
    expect(check).to_be_visible()
    expect(flyer).to_have_count(0)


CELLS = {"cells": "b" + "." * 27}


@pytest.mark.parametrize(
    "reel",
    [
        packed({"steps": [["", CELLS]]})[:-6],
        "2" + packed({"steps": [["", CELLS]]})[1:],
        packed({"steps": []}),
        packed({"steps": [["", CELLS], "1100"]}),
        packed({"steps": [["", CELLS], ["", {"parent": 1}]]}),
        packed({"steps": [["", {"caption": "no board"}]]}),
        packed({"steps": [["", CELLS | {"labels": [["gold", "1) scale(9", 0, 0, ""]]}]]}),
        packed({"steps": [["", CELLS | {"rings": [["url(x)", "11"]]}]]}),
        packed({"steps": [["", CELLS | {"caption": "x" * 3_000_000}]]}),
    ],
    ids=["cut", "newer", "empty", "off the board", "own parent", "no board", "no number", "no ink", "huge"],
)
def test_a_bad_reel_is_refused(page, host, reel):
    page.goto(f"{host.url}embed.html#reel={reel}")
    expect(page.get_by_role("alert")).to_contain_text("cannot be shown")


def test_python_takes_over_when_the_reader_wants_to_move(context, host):
    page = opened(context, host, embeds.computer_embed(Position.quick_start(), level=1))
    expect(page.get_by_role("region")).to_contain_text("Play Black against the computer")
    expect(page.locator("[data-cells] .wave")).to_have_count(1)
    page.locator("[data-cells]").click()
    expect(board(page)).to_have_attribute("data-position", str(Position.quick_start()))


def test_python_takes_a_replay_over_in_the_variation_that_the_reader_reached(context, host):
    game = annotated_game()
    game.root.children[1].comment = "more\n" * 30
    game.root.children[1].children[0].comment = "next\n" * 30
    page = opened(context, host, embeds.replay_embed(game))
    page.get_by_role("button", name="e5-b4").click()
    page.get_by_role("button", name="Turn the board").click()
    page.locator("[data-action=start]").click()
    expect(board(page)).to_have_attribute("data-position", str(game.root.children[1].position))
    expect(page.locator("[data-square]").first).to_have_attribute("data-square", "g7")
    page.locator(".status .detail").hover()
    page.mouse.wheel(0, 100)
    page.wait_for_function("() => document.querySelector('.status .detail').scrollTop > 50")
    page.locator("[data-action=go-forward]").click()
    expect(page.locator(".status .detail")).to_contain_text("next")
    expect(page.locator(".status .detail")).to_have_js_property("scrollTop", 0)
    for way_out in page.locator(".way-out a").all():
        link, _ = read_link(way_out.get_attribute("href").partition("#")[2])
        assert (link.view, link.game.root.comment) == (Side.WHITE, "Club night")


def test_an_article_follows_the_stored_theme(page, host):
    page.goto(f"{host.url}guide.html")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.evaluate("""localStorage.setItem("ebony-horse:settings", '{"theme": "dark"}')""")
    page.goto(f"{host.url}rules.ja.html")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_moving_svg_moves_unless_motion_is_reduced(new_context, motion):
    page = new_context(reduced_motion=motion).new_page()
    page.set_content(animation(reel_of_game(game_of_length(1)), "A move"))
    pictures = set()
    for seconds in (0.5, 1.3, 3):
        page.locator("svg").evaluate(f"svg => {{ svg.pauseAnimations(); svg.setCurrentTime({seconds}) }}")
        pictures.add(page.locator("svg").screenshot())
    assert len(pictures) == (1 if motion == "reduce" else 3)
