"""What a visitor did before Python ran, which paint.js has noted on `<html>`."""

from pyscript import document

from ebony_horse.shell.app import App
from ebony_horse.shell.handover import Handover, take_over


def is_being_pressed() -> bool:
    """Replacing what is under a finger would lose the tap."""
    return bool(document.documentElement.hasAttribute("data-pressing"))


def hand_over(app: App) -> None:
    html = document.documentElement
    card, wish, language = (html.getAttribute(f"data-{name}") or "" for name in ("card", "wish", "language"))
    take_over(app, Handover(card, wish, language))
