"""Playing, from the first screen to the result."""

import re

from playwright.sync_api import expect

from e2e.playing import (
    PHONE,
    choose,
    expect_position,
    expect_turn,
    follow,
    play,
    press,
    shown,
    square,
    status,
    visit,
)
from e2e.visiting import board, go_offline, wait_until_stored
from ebony_horse import Position, Side
from ebony_horse.features.learn.lessons import LESSONS
from lab.clicking import play_game
from tests.games import FORCED_PASS, QUICK, WHOLE_GAME, after


def play_to_the_end(page):
    def changed(before):
        expect(board(page)).not_to_have_attribute("data-position", before)
        return str(shown(page))

    winner = play_game(lambda selector: page.locator(selector).click(), changed).winner
    expect(status(page)).to_contain_text("You win" if winner is Side.BLACK else "Foal wins")
    expect(page.locator(".board .laurel")).to_have_count(4)


def test_a_whole_game_against_the_computer_and_again_with_the_server_stopped(context, host):
    page = visit(context, host.url)
    press(page, "New game")
    choose(page, "Full rules")
    press(page, "Start the game")
    play_to_the_end(page)
    wait_until_stored(page)
    go_offline(host, page)
    play_to_the_end(visit(context, host.url + "#black=human&white=1"))


def test_two_people_click_through_both_phases_without_waiting_for_the_flights(context, host):
    page = visit(context, host.url + "#black=human&white=human")
    play(page, *WHOLE_GAME[:FORCED_PASS])
    expect(status(page)).to_contain_text("White has no move and passes")
    play(page, *WHOLE_GAME[FORCED_PASS + 1 :])
    expect_position(page, after(*WHOLE_GAME, start=Position.start()))
    expect(status(page)).to_contain_text("White wins")
    press(page, "Rematch")
    expect_position(page, Position.start())


def test_undo_while_the_computer_thinks_brings_no_stale_reply(context, host):
    page = visit(context, f"{host.url}#{QUICK}&white=8")
    was_busy = page.evaluate(
        """() => {
            for (const name of ["d6", "b4"]) document.querySelector(`[data-square=${name}]`).click();
            const busy = document.querySelector(".status.busy") !== null;
            [...document.querySelectorAll("button")].find(button => button.textContent === "Undo").click();
            return busy;
        }"""
    )
    assert was_busy
    # The worker answers in order, so once the hint has come, an old reply would have too.
    press(page, "Hint")
    expect(status(page)).to_contain_text("Try the piece on")
    page.wait_for_timeout(1000)
    expect_position(page, Position.quick_start())


def test_undoing_the_computers_opening_makes_it_open_again(context, host):
    page = visit(context, f"{host.url}#{QUICK}&black=2")
    expect_turn(page, "w")
    seen = page.evaluate(
        """() => {
            [...document.querySelectorAll("button")].find(button => button.textContent === "Undo").click();
            return document.querySelector("[data-position]").dataset.position;
        }"""
    )
    assert seen == str(Position.quick_start())
    expect_turn(page, "w")
    expect(page.locator(".move")).to_have_count(1)


def test_a_flight_is_the_browsers_animation_with_a_glint_at_each_reflection(new_context, host):
    page = visit(new_context(), f"{host.url}#{QUICK}")
    fly = """() => {
        for (const name of ["h6", "d4"]) document.querySelector(`[data-square=${name}]`).click();
        return document.getAnimations().map(animation => animation.effect.target.getAttribute("class"));
    }"""
    animated = page.evaluate(fly)
    assert (animated.count("moved"), animated.count("glint")) == (1, 2)
    page.evaluate("document.getAnimations().forEach(animation => animation.pause())")
    press(page, "Undo")
    assert board(page).evaluate("board => board.getAnimations({subtree: true}).length") == 0
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(fly) == []


def test_the_board_turns_and_sound_is_made_only_when_asked_for(context, host):
    context.add_init_script(
        """window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (...when) { tones++; start.apply(this, when); };"""
    )
    page = visit(context, f"{host.url}#{QUICK}")
    press(page, "Turn the board")
    assert square(page, "a1").bounding_box()["y"] > square(page, "a7").bounding_box()["y"]
    play(page, "c5-d4")
    assert page.evaluate("tones") == 0
    page.get_by_role("button", name="Menu").click()
    choose(page, "On")
    page.keyboard.press("Escape")
    play(page, "a3-b4")
    assert page.evaluate("tones") == 1


def test_the_language_follows_the_browser_switches_in_mid_game_and_is_remembered(new_context, host):
    context = new_context(locale="ja-JP")
    page = visit(context, f"{host.url}#{QUICK}")
    play(page, "d6-b4")
    expect(status(page)).to_contain_text("白にチェック")
    page.get_by_role("button", name="English").click()
    expect(status(page)).to_contain_text("White is in check")
    page = visit(context, host.url)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect_position(page, after("d6-b4"))


def test_the_lessons_are_played_through_on_a_phone_and_lead_into_a_game(new_context, host):
    page = visit(new_context(viewport=PHONE), host.url + "#mode=learn")
    play(page, "c5-h4")
    expect(page.get_by_role("alert")).to_contain_text("just step")
    for lesson in LESSONS:
        for task in lesson.tasks:
            expect_turn(page, "b")
            expect(page.locator(".controls")).to_be_in_viewport(ratio=1)
            play(page, task.example)
        expect(status(page)).to_contain_text("✓")
        expect(page.locator(".controls")).to_be_in_viewport(ratio=1)
        press(page, "Play a game" if lesson is LESSONS[-1] else "Next")
    expect_position(page, Position.quick_start())
    expect(page.locator(".bars")).to_contain_text("Level 1")


def test_a_bad_or_cut_link_says_so_and_shows_what_it_holds(context, host):
    page = visit(context, host.url + "#white=grandmaster")
    expect(page.get_by_role("alert")).to_contain_text("white")
    page.goto(f"{host.url}#{QUICK}&moves=d6-b4,c3-")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("cut"))
    expect_position(page, after("d6-b4"))
    follow(page, "moves=" + "c5," * 30_000)
    expect(page.get_by_role("alert")).to_contain_text("64")
