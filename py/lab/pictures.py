"""Paints the app icons, the preview card and the README's screenshot: `python -m lab.pictures`."""

from pathlib import Path

from ebony_horse import Position, Square
from ebony_horse.draw.board import board
from ebony_horse.draw.markup import to_markup
from ebony_horse.draw.scene import Route, scene_of
from ebony_horse.rules.flights import forward_flights
from ebony_horse.ui import words
from lab.browser import game_page

_ROOT = Path(__file__).parents[2]
_ICONS = _ROOT / "static" / "icons"
_GAME = "white=3&lang=en&moves=d6,d2,b6,f2,f6,b2,pass,pass,c5-d4,a3-b4,g5-h4,g3-f4"
_BODY = "<body style='margin:0;background:#14214d;color:#f8f1dc;font-family:system-ui,sans-serif'>"


def _card() -> str:
    scene = scene_of(Position.quick_start())
    routes = tuple(map(Route, forward_flights(scene.cells, Square.H6).values()))
    drawing = to_markup(
        board(scene._replace(held=Square.H6, routes=routes, coordinates=False), width=670), "en"
    )
    title = words.TITLE
    return (
        f"<div style='display:flex;align-items:center;justify-content:space-evenly;height:630px'>{drawing}"
        f"<div><h1 style='font-size:64px;margin:0'>{title}<br><span lang=ja>{title.render('ja')}</span></h1>"
        f"<p style='font-size:34px;color:#ffd75e'>{words.TAGLINE}</p></div></div>"
    )


def main() -> None:
    icon = (_ICONS / "icon.svg").read_text(encoding="utf-8").replace("<svg", "<svg style='display:block'")
    pictures = {"icon-192": (icon, 192, 192), "icon-512": (icon, 512, 512), "card": (_card(), 1200, 630)}
    with game_page() as page:
        page.set_viewport_size({"width": 1100, "height": 680})
        page.evaluate("link => location.hash = link", _GAME)
        page.wait_for_selector('[data-position*=" move "]')
        page.click("[data-square=h6]")
        page.screenshot(path=_ROOT / "docs" / "screenshot.png", animations="disabled")
        page.goto("about:blank")
        for name, (markup, width, height) in pictures.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(_BODY + markup)
            page.screenshot(path=_ICONS / f"{name}.png")


if __name__ == "__main__":
    main()
