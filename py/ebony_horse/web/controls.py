"""One listener for each kind of event turns the use of any control into its action."""

from typing import Any

from pyscript import document

from ebony_horse.web.bridge import closest, listen
from ebony_horse.web.screen import Screen


def watch_controls(screen: Screen) -> None:
    def click(event: Any) -> None:
        control = closest(event, "[data-action]")
        if control and control.getAttribute("aria-disabled") != "true":
            screen.act(control.dataset.action, getattr(control.dataset, "value", ""))
        elif not control and closest(event, "[data-position]"):
            screen.act("put-back")

    def press(event: Any) -> None:
        if event.target.tagName == "DIALOG":  # its content covers it, so this is the backdrop
            screen.act("close")

    def edit(event: Any) -> None:
        field = event.target
        if field.type == "file":
            _import_first(screen, field.files)
        elif action := getattr(field.dataset, "change", ""):
            screen.act(action, ("on" if field.checked else "") if field.type == "checkbox" else field.value)

    def submit(event: Any) -> None:
        event.preventDefault()
        screen.act(event.target.dataset.submit)

    def close(event: Any) -> None:
        if event.target.isConnected:
            screen.act("close")

    listen(document, "click", click)
    listen(document, "pointerdown", press)
    listen(document, "input", edit)
    listen(document, "submit", submit)
    listen(document, "close", close, capture=True)


def watch_dropped_files(screen: Screen) -> None:
    def allow(event: Any) -> None:
        if "Files" in event.dataTransfer.types:
            event.preventDefault()

    def drop(event: Any) -> None:
        allow(event)
        _import_first(screen, event.dataTransfer.files)

    listen(document, "dragover", allow)
    listen(document, "drop", drop)


def _import_first(screen: Screen, files: Any) -> None:
    from ebony_horse.web.transfer import import_file

    if files.length:
        import_file(screen, files.item(0))
