"""Two devices play one game by link."""

import pytest

from ebony_horse import Side
from tests.games import FORCED_PASS, QUICK, WHOLE_GAME, after, linked
from tests.page.harness import Tab


def invite(side="Black", start="Quick start", names=("Aoi", "Ren"), handicap=None):
    tab = Tab()
    tab.open("New game")
    tab.choose("A friend, by link")
    tab.enter("Your name", names[0])
    tab.enter("Your friend's name", names[1])
    tab.choose(side)
    tab.select("Handicap", handicap) if handicap else tab.choose(start)
    tab.press("Start the game")
    return tab


def sent(tab):
    tab.press("Send")
    return tab.clipboard.partition("#")[2]


def opened(link, device=None):
    """In a new tab, as a link from a chat app is."""
    return Tab(link, device.storage, clock=device.clock + 1) if device else Tab(link)


def row(tab):
    tab.open("My games")
    [text] = [tab.name_of(element) for element in tab.elements() if element.tag == "li"]
    tab.press("Close")
    return text


@pytest.fixture
def pair():
    """After d6-b4 c3-d4, with Black to move."""
    black = invite()
    black.play("d6-b4")
    black.first_link = sent(black)
    white = opened(black.first_link)
    white.play("c3-d4")
    black.visit(sent(white))
    return black, white


def test_the_friend_is_told_who_invites_them_which_side_they_have_and_how_to_learn():
    black = invite()
    black.play("d6-b4")
    white = opened(sent(black))
    assert "Aoi invites youYou are White, and it is your move. You are in check" in white.words("status")
    assert (white.screen.cursor.view, str(white.screen.cursor.motion.flight.landing)) == (Side.WHITE, "b4")
    for way_back in ("Play", "Just play"):
        white.press("Learn first")
        white.press(way_back)
        assert "Aoi invites you" in white.words("status")


def test_a_whole_game_with_a_forced_pass_ends_the_same_on_both_and_its_links_are_short():
    tabs = {Side.BLACK: invite(start="Full rules", names=("亜" * 24, "蓮" * 24)), Side.WHITE: None}
    side, longest = Side.BLACK, 0
    for ply, move in enumerate(WHOLE_GAME):
        tab = tabs[side]
        if ply == FORCED_PASS:
            assert (tab.can_press("Send"), "White has no move" in tab.words("status")) == (False, True)
            continue
        tab.play(move)
        if tab.can_press("Send"):
            side = side.opponent
            tabs[side] = opened(sent(tab), tabs[side])
            longest = max(longest, len(tab.clipboard))
    assert [(tab.game.moves, tab.game.outcome) for tab in tabs.values()] == [
        (tab.game.moves, (Side.WHITE, "home"))
    ] * 2
    assert [len(tab.saved.entries()) for tab in tabs.values()] == [1, 1]
    assert longest < 500


def test_each_device_has_one_row_that_says_whose_move_it_is(pair):
    black, white = pair
    assert ("Your move" in row(black), "Waiting" in row(white)) == (True, True)
    black.play("g5-f4")
    assert "Not sent yet" in row(black)


def test_an_older_link_never_rewinds_the_game_and_ones_own_link_keeps_ones_seat(pair):
    for device in pair:
        tab = opened(pair[0].first_link, device)
        assert (tab.position, tab.screen.own) == (after("d6-b4", "c3-d4"), device.screen.own)
        assert tab.screen.cursor.view is device.screen.own
        assert "older" in tab.words("status")


def test_a_link_that_contradicts_the_game_loses_neither_line(pair):
    black, _ = pair
    elsewhere = opened(black.first_link)
    elsewhere.play("a3-f4")
    link = sent(elsewhere)
    for _ in range(2):
        black.visit(link)
    assert "contradicts" in black.words("alert")
    assert [str(node.move) for node in black.game.root.children[0].children] == ["c3-d4", "a3-f4"]
    black.press("1… a3-f4")
    black.press("Use this line")
    assert (black.reload().game.position, black.screen.standing) == (after("d6-b4", "a3-f4"), "your_move")


def test_only_ones_own_side_moves_and_only_an_unsent_move_is_taken_back(pair):
    black, white = pair
    white.play("g5-f4")
    assert (white.position, white.can_press("Undo"), black.can_press("Undo")) == (
        black.position,
        False,
        False,
    )
    black.play("g5-f4")
    black.press("Undo")
    assert black.game.position == white.position
    black.play("g5-f4")
    sent(black)
    assert not black.can_press("Undo")


def test_a_share_sheet_that_is_cancelled_has_sent_nothing(pair):
    black, _ = pair
    black.play("g5-f4")
    black.can_share, black.completes_sharing = True, False
    black.press("Send")
    assert (black.screen.standing, "#" in black.shared) == ("to_send", True)
    black.completes_sharing = True
    black.press("Send")
    assert "Ren is to move" in black.words("status")


def test_resigning_in_a_new_tab_resigns_oneself_and_travels(pair):
    black, white = pair
    white = Tab(storage=white.storage, clock=white.clock + 1)
    white.resign()
    black.visit(sent(white))
    assert black.game.outcome == white.game.outcome == (Side.BLACK, "resignation")
    assert "You win" in black.words("status")


def test_a_resignation_that_crosses_with_a_move_stands_on_both(pair):
    black, white = pair
    white.resign()
    black.play("g5-f4")
    links = sent(white), sent(black)
    for tab, link in zip(pair, links, strict=True):
        tab.visit(link)
        assert (tab.reload().game.outcome, tab.game.end.ply) == ((Side.BLACK, "resignation"), 2)
        assert "g5-f4" in tab.saved.entries()[0].record


def test_both_may_ask_for_a_rematch_and_get_the_same_game(pair):
    black, white = pair
    black.resign()
    white.visit(sent(black))
    for tab in pair:
        tab.press("Rematch")
    white.play("c5-d4")
    link = sent(white)
    black.visit(link)
    assert (black.screen.own, black.position, len(black.saved.entries())) == (Side.WHITE, after("c5-d4"), 2)
    assert "Ren wants a rematch" in opened(link).words("status")


def test_white_sends_an_invitation_before_any_move_and_learns_the_friends_name():
    white = invite("White", names=("Aoi", ""))
    assert "Send the invitation" in white.words("status")
    black = opened(sent(white))
    assert "Waiting" in row(white)
    black.enter("Your name", "Ren")
    black.play("d6-b4")
    white.visit(sent(black))
    assert (white.game.tags["Black"], "invites" in white.words()) == ("Ren", False)


def test_a_link_of_release_1_opens_as_before_and_is_answered_as_a_game_by_link():
    tab = Tab(linked(WHOLE_GAME[: FORCED_PASS - 1]))
    tab.play(WHOLE_GAME[FORCED_PASS - 1])
    assert not tab.can_press("Send your move as a link")
    tab.play(WHOLE_GAME[FORCED_PASS + 1])
    tab.press("Send your move as a link")
    assert opened(sent(tab)).screen.own is Side.WHITE


def test_a_cut_link_changes_nothing(pair):
    black, white = pair
    black.play("g5-f4")
    link = sent(black)
    for length in range(link.index("game=") + 16, len(link) - 1, 3):
        white.visit(link[:length])
        assert white.game.end.ply >= 2
    assert len(white.saved.entries()) == 1


def test_a_backup_keeps_the_seat(pair):
    _, white = pair
    white.open("My games")
    white.press("Export all")
    restored = Tab(QUICK)
    restored.paste(white.downloads["ebony-horse-games.ehg"])
    assert (restored.screen.own, restored.screen.standing) == (Side.WHITE, "waiting")


def test_an_invitation_with_no_move_keeps_its_row_when_another_game_is_begun():
    white = invite("White")
    sent(white)
    white.visit(QUICK)
    white.play("d6-b4")
    assert len(white.saved.entries()) == 2


@pytest.mark.parametrize("others", ["", "c5-d4 *"])
def test_an_old_backup_does_not_rewind_the_game(pair, others):
    black, _ = pair
    black.open("My games")
    black.press("Export all")
    black.press("Close")
    black.play("g5-f4")
    black.paste(black.downloads["ebony-horse-games.ehg"] + others)
    if others:
        black.press("Keep all in My games")
    assert [entry.turns for entry in black.saved.entries() if "GameId" in entry.tags] == [3]
    assert others or black.game.end.ply == 3


def test_taking_back_an_unsent_resignation_takes_up_the_move_that_crossed_with_it(pair):
    black, white = pair
    white.resign()
    black.play("g5-f4")
    white.visit(sent(black))
    assert "resigned before" in white.words("status")
    white.press("Undo")
    assert (white.position, white.screen.standing, white.can_press("Undo")) == (
        black.position,
        "your_move",
        False,
    )


def test_a_cut_link_begins_no_game_on_a_new_device(pair):
    black, _ = pair
    black.play("g5-f4")
    tab = opened(sent(black)[:-8])
    assert (tab.saved.entries(), "cut" in tab.words("alert")) == ([], True)


def test_share_leaves_out_what_only_this_device_should_know(pair):
    black, _ = pair
    black.open("Share")
    black.press("Copy")
    assert not {"GameId", "Distant", "Shared"} & set(Tab(black.clipboard.partition("#")[2]).game.tags)
