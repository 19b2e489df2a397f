"""One listener for each kind of event turns the use of any control into its action."""

from typing import Any

from pyscript import document

from ebony_horse.web.bridge import closest, listen
from ebony_horse.web.screen import Screen


def watch_controls(screen: Screen) -> None:
    last_label = ""

    def click(event: Any) -> None:
        nonlocal last_label
        control = closest(event, "[data-action]")
        if not control:
            if closest(event, "[data-position]"):
                screen.act("put-back")
            return
        # The second half of a double click must not press whatever the first half put in that place.
        strayed = event.detail > 1 and control.textContent != last_label
        last_label = control.textContent
        if not strayed and control.getAttribute("aria-disabled") != "true":
            screen.act(control.dataset.action, getattr(control.dataset, "value", ""))

    def press(event: Any) -> None:
        if event.target.tagName == "DIALOG":  # its backdrop, or its scroll bar
            box = event.target.getBoundingClientRect()
            if not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom):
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
