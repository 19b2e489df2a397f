"""Buttons and fields."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.icons import icon


class Panel(NamedTuple):
    """What a mode puts around the board. `controls` are always in sight; `more` may be a scroll away."""

    controls: Child
    more: Child = None
    gauge: Child = None
    digest: Child = None  # the one line of `more` that an embed has room for


def button(
    label: Child, action: str, value: str = "", symbol: str = "", *, enabled: bool = True, style: str = ""
) -> Element:
    # A button that is `disabled` would drop the keyboard's focus.
    return element(
        "button",
        icon(symbol) if symbol else None,
        element("span", label),
        type="button",
        class_=f"button {style}".strip(),
        data_action=action,
        data_value=value or None,
        aria_disabled=None if enabled else "true",
        key=(action, value),
    )


def tool(label: Text, action: str, symbol: str, value: str = "", *, enabled: bool = True) -> Element:
    """A button of the row under the board, with its icon over its label."""
    return button(label, action, value, symbol, enabled=enabled, style="tool")


def icon_button(label: Text, action: str, symbol: str, value: str = "", *, enabled: bool = True) -> Element:
    made = button(None, action, value, symbol, enabled=enabled, style="bare")
    made.attributes |= {"aria-label": label, "title": label}
    return made


def link(label: Child, address: str, symbol: str = "", *, style: str = "", new_tab: bool = False) -> Element:
    return element(
        "a",
        icon(symbol) if symbol else None,
        element("span", label),
        href=address,
        class_=style or None,
        target="_blank" if new_tab else None,
        rel="noopener" if new_tab else None,
    )


def row(*children: Child) -> Element:
    return element("div", *children, class_="row")


def choice(
    legend: Text,
    action: str,
    options: Iterable[tuple[str, Child]],
    chosen: str,
    style: str = "",
    tips: Mapping[str, Text] | None = None,
) -> Element:
    """Radio buttons."""
    radios = [
        element(
            "label",
            element(
                "input", type="radio", name=action, value=value, checked=value == chosen, data_change=action
            ),
            element("span", label),
            title=(tips or {}).get(value),
        )
        for value, label in options
    ]
    return element(
        "fieldset",
        element("legend", legend),
        element("div", radios),
        class_=f"choice {style}".strip(),
        key=action,
    )


def select(label: Text, action: str, options: Iterable[tuple[str, Text | str]], chosen: str) -> Element:
    items = [element("option", text, value=value, selected=value == chosen) for value, text in options]
    return field(label, element("select", items, name=action, data_change=action))


def checkbox(label: Text, action: str, checked: bool) -> Element:
    box = element("input", type="checkbox", name=action, checked=checked, data_change=action)
    return element("label", box, element("span", label), class_="checkbox")


def text_input(label: Text, action: str, value: str, placeholder: Text | str | None = None) -> Element:
    box = element(
        "input",
        type="text",
        name=action,
        value=value,
        placeholder=placeholder,
        data_change=action,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    return field(label, box)


def text_area(label: Text, action: str, value: str, rows: int) -> Element:
    return field(label, element("textarea", name=action, value=value, rows=rows, data_change=action))


def field(label: Text, control: Element) -> Element:
    return element("label", element("span", label), control, class_="field", key=control.attributes["name"])


def alert(text: Text) -> Element:
    return element("p", text, role="alert", class_="alert", key=text)


def disclosure(summary: Text, *content: Child) -> Element:
    return element(
        "details", element("summary", summary), element("div", *content, class_="stack"), key=summary
    )


def steps(at_start: bool, at_end: bool) -> list[Element]:
    return [
        icon_button(Keyed("board.go_first"), "go-first", "first", enabled=not at_start),
        icon_button(Keyed("board.go_back"), "go-back", "back", enabled=not at_start),
        icon_button(Keyed("board.go_forward"), "go-forward", "forward", enabled=not at_end),
        icon_button(Keyed("board.go_last"), "go-last", "last", enabled=not at_end),
    ]


def turn_board() -> Element:
    return icon_button(Keyed("board.turn_board"), "turn-board", "turn")


def checklist_item(
    badge: str, label: Child, action: tuple[str, str], *, done: bool, current: bool
) -> Element:
    tick = element("span", "✓" if done else badge, class_="tick done" if done else "tick", aria_hidden="true")
    item = button(
        [tick, label, element("span", Keyed("lessons.done"), class_="unseen") if done else None],
        *action,
        style="bare",
    )
    if current:
        item.attributes["aria-current"] = "step"
    return element("li", item)
