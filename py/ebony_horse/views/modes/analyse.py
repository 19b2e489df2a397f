"""The engine's lines, what players count, and the review."""

from ebony_horse.app.modes.analyse import INKS, Analyse
from ebony_horse.app.reviewing import Reviewing
from ebony_horse.coach.counting import count_check, rows_in_hand
from ebony_horse.coach.lines import Line
from ebony_horse.coach.review import Fault
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.draw.scene import Ink
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.text import Text, labelled
from ebony_horse.text.keyed import Keyed
from ebony_horse.views.chances import gauge, graph
from ebony_horse.views.controls import Panel, button, row
from ebony_horse.views.icons import swatch
from ebony_horse.views.modes.replay import controls, digest, tools
from ebony_horse.views.moves import move_list


def panel(mode: Analyse) -> Panel:
    reviewing = mode.reviewing
    judgements = reviewing.findings.judgements if reviewing else []
    marks = {judgement.node: judgement.fault.value for judgement in judgements if judgement.fault}
    start = button(
        Keyed("play.review"), "start-review", symbol="review", enabled=bool(mode.game.root.children)
    )
    more = [
        _review(mode, reviewing) if reviewing else None,
        None if mode.is_reviewing or mode.node.position.winner else _engine(mode),
        move_list(mode, marks),
        *tools(mode, None if reviewing else start),
    ]
    return Panel(controls(mode), more, gauge(mode.black_chance), digest(mode))


def _engine(mode: Analyse) -> Element:
    position, lines = mode.node.position, mode.lines
    heading = Keyed("study.chances", side=side_name(position.turn), depth=lines[0].depth if lines else 0)
    rows = {side.name.lower(): rows_in_hand(position, side) for side in Side}
    return element(
        "div",
        element("p", heading if lines else Keyed("study.searching"), class_="note"),
        element(
            "div",
            [_line(line, ink, drawn=not mode.fault) for line, ink in zip(lines, INKS, strict=False)],
            class_="lines",
        ),
        element("p", Keyed("study.rows_in_hand", **rows), class_="note"),
        element("p", _check_count(mode), class_="note counting"),
        class_="card",
    )


def _line(line: Line, ink: Ink, drawn: bool) -> Element:
    if line.proved is None:
        verdict = Keyed("study.percent", percent=round(100 * line.chance))
    else:
        verdict = Keyed("study.wins_in" if line.proved > 0 else "study.loses_in", turns=abs(line.proved))
    moves = element("span", " ".join(map(str, line.moves)), class_="continuation")
    made = button(
        [swatch(ink) if drawn else None, element("b", verdict), " ", moves],
        "play-line",
        str(line.moves[0]),
        style="bare",
    )
    made.key = ink  # it keeps the focus while its line changes
    return made


def _check_count(mode: Analyse) -> Text | None:
    """Of the check on the board, or else of the first one that the engine suggests."""
    node = mode.node
    checks = [(node.parent.position, node.move)] if node.parent and node.move else []
    checks += [(node.position, line.moves[0]) for line in mode.lines]
    for position, move in checks:
        if count := count_check(position, move):
            return labelled(f"{move}+", count.describe())
    return None


def _review(mode: Analyse, reviewing: Reviewing) -> Element:
    findings = reviewing.findings
    current = mode.node.ply if mode.node in reviewing.nodes else None
    picture = graph(findings, len(reviewing.nodes) - 1, current)
    if not reviewing.done:
        meter = element("progress", value=reviewing.progress, aria_label=Keyed("study.reviewing"))
        waiting = element("div", element("p", Keyed("study.reviewing"), class_="note"), meter)
        return element(
            "div", picture, row(waiting, button(Keyed("study.cancel"), "stop-review")), class_="review stack"
        )
    turning_point = findings.turning_point
    action: Child = None
    if mode.fault:
        action = button(Keyed("study.try_again"), "try-again", style="primary")
    elif turning_point:
        action = button(Keyed("study.turning_point"), "go-to-ply", str(turning_point.node.ply))
    return element(
        "div",
        picture,
        element("div", [element("p", _tally(reviewing, side), class_="note") for side in Side]),
        row(action, button(Keyed("study.annotate"), "annotate")),
        class_="review stack",
    )


def _tally(reviewing: Reviewing, side: Side) -> Text:
    faults = [judgement.fault for judgement in reviewing.findings.judgements if judgement.side is side]
    return Keyed(
        "study.tally", side=side_name(side), **{fault.name.lower(): faults.count(fault) for fault in Fault}
    )
