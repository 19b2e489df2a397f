"""The engine's lines, what players count, and the review."""

from functools import partial

from ebony_horse.board.hand import Hand
from ebony_horse.board.moves import move_list
from ebony_horse.board.narration import Status
from ebony_horse.coach.counting import count_check, rows_in_hand
from ebony_horse.coach.lines import Line
from ebony_horse.coach.review import Fault, Review
from ebony_horse.coach.words import TURNING_POINT
from ebony_horse.draw.markup import Child, Element, element
from ebony_horse.draw.scene import Ink
from ebony_horse.features.study import words
from ebony_horse.features.study.analysis import INKS, Analysis, Reviewing, Search
from ebony_horse.features.study.chances import graph
from ebony_horse.features.study.study import Study
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.text import Language, Text, labelled, sentences
from ebony_horse.ui import icons
from ebony_horse.ui.controls import button, note, progress, row
from ebony_horse.ui.words import CANCEL


def fault_status(analysis: Analysis) -> Status | None:
    judgement, reviewing = analysis.fault, analysis.reviewing
    if not (judgement and judgement.fault and judgement.node.move and reviewing):
        return None
    turned = TURNING_POINT if judgement is reviewing.findings.turning_point else None
    headline = words.fault(judgement.fault.title, judgement.node.move)
    return Status(headline, sentences(judgement.advice(), turned), judgement.side, "bad")


def findings(study: Study, analysis: Analysis, language: Language) -> Child:
    reviewing = analysis.reviewing
    judgements = reviewing.findings.judgements if reviewing else []
    marks = {judgement.node: judgement.fault.value for judgement in judgements if judgement.fault}
    searching = (not reviewing or reviewing.done) and not study.cursor.node.position.winner
    return [
        _review(study, analysis, reviewing, language) if reviewing else None,
        _engine(analysis.search, study.hand, drawn=not analysis.fault) if searching else None,
        move_list(study.cursor, marks),
    ]


def _engine(search: Search, hand: Hand, drawn: bool) -> Element:
    position, lines = search.node.position, search.lines
    shown = [_line(line, ink if drawn else None, hand) for line, ink in zip(lines, INKS, strict=False)]
    return element(
        "div",
        note(words.chances(side_name(position.turn), lines[0].depth) if lines else words.SEARCHING),
        element("div", shown, class_="lines"),
        note(words.rows_in_hand(rows_in_hand(position, Side.BLACK), rows_in_hand(position, Side.WHITE))),
        element("p", _check_count(search), class_="note counting"),
        class_="card",
    )


def _line(line: Line, ink: Ink | None, hand: Hand) -> Element:
    verdict: Text | str = f"{round(100 * line.chance)}%"
    if line.proved is not None:
        verdict = words.wins_in(line.proved) if line.proved > 0 else words.loses_in(-line.proved)
    moves = element("span", " ".join(map(str, line.moves)), class_="continuation")
    label = [icons.swatch(ink) if ink else None, element("b", verdict), " ", moves]
    return button(label, partial(hand.attempt, line.moves[0]), style="bare")


def _check_count(search: Search) -> Text | None:
    """Of the check on the board, or else of the first one that the engine suggests."""
    node = search.node
    checks = [(node.parent.position, node.move)] if node.parent and node.move else []
    checks += [(node.position, line.moves[0]) for line in search.lines]
    for position, move in checks:
        if count := count_check(position, move):
            return labelled(f"{move}+", count.describe())
    return None


def _review(study: Study, analysis: Analysis, reviewing: Reviewing, language: Language) -> Element:
    found = reviewing.findings
    picture = graph(found, reviewing.nodes, study.cursor)
    if not reviewing.done:
        fraction = len(reviewing.lines) / len(reviewing.positions)
        waiting = progress(words.REVIEWING, fraction, button(CANCEL, analysis.stop_review))
        return element("div", picture, waiting, class_="review stack")
    onward = None
    if analysis.fault:
        onward = button(words.TRY_AGAIN, partial(analysis.try_again, analysis.fault), style="primary")
    elif found.turning_point:
        onward = button(words.TURNING_POINT, partial(study.cursor.go, found.turning_point.node))
    return element(
        "div",
        picture,
        element("div", [note(_tally(found, side)) for side in Side]),
        row(onward, button(words.ANNOTATE, partial(analysis.export_notes, language))),
        class_="review stack",
    )


def _tally(found: Review, side: Side) -> Text:
    faults = [judgement.fault for judgement in found.judgements if judgement.side is side]
    return words.tally(side_name(side), *(faults.count(fault) for fault in Fault))
