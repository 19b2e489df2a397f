"""Uses whatever is on the screen, at random."""

import random

import pytest

from ebony_horse.draw.markup import to_markup
from ebony_horse.views.page import page
from tests.app.harness import Tab
from tests.games import QUICK, WHOLE_GAME, linked

TYPED = ["", "d6-b4", "*c5", "{<b>}\\", "d6-b4 c3-d4 *\nc5-d4", "wwww/WWWW/wwww/..../bbbb/BBBB/bbbb w move -"]
LINKS = [
    QUICK,
    f"{QUICK}&black=1",
    linked(WHOLE_GAME[:-5]),
    f"mode=analyse&{linked(WHOLE_GAME)}",
    "mode=puzzle",
]


def choices(tab, rng):
    found = {}
    for action, value in tab.controls():
        found.setdefault(action, []).append(value)
    for element in tab.elements():
        if action := element.attributes.get("data-change"):
            if element.tag == "select":
                values = [option.attributes["value"] for option in element.children]
            elif element.attributes.get("type") == "radio":
                values = [element.attributes["value"]]
            else:
                values = [rng.choice(TYPED)]
            found.setdefault(action, []).extend(values)
    return found


@pytest.mark.parametrize("seed", range(5))
def test_every_control_is_taken_and_every_screen_can_be_drawn_and_reloaded(seed):
    rng = random.Random(seed)
    tab = Tab(LINKS[seed])
    for turn in range(400):
        available = choices(tab, rng)
        assert all(map(tab.app.handler_of, available))
        if "square" in available and rng.random() < 0.3 and (moves := tab.position.legal_moves()):
            tab.app.mode.hand.attempt(rng.choice(moves))
        else:
            action = rng.choice(sorted(available))
            tab.app.dispatch(action, rng.choice(available[action]))
        if turn % 4 == 0:
            tab.tick(0.5)
            to_markup(page(tab.app), "ja")
        if turn % 40 == 0:
            assert tab.reload().app.mode.name == tab.app.mode.name
            tab.app.visit(rng.choice(LINKS))
    assert tab.app.store.unreadable() == {}
