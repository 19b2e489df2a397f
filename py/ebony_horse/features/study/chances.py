"""Winning chances as pictures: Black's share is ebony, and White's ivory."""

from functools import partial

from ebony_horse.board.cursor import Cursor
from ebony_horse.coach.review import Fault, Review
from ebony_horse.draw.markup import Element, element
from ebony_horse.draw.pieces import EBONY, IVORY
from ebony_horse.features.study import words
from ebony_horse.rules.game import Node

_WIDTH, _HEIGHT = 360, 72
_DOT_RADIUS = {Fault.INACCURACY: 2.5, Fault.MISTAKE: 3.5, Fault.BLUNDER: 5}


def gauge(black_chance: float) -> Element:
    return element(
        "svg",
        element("rect", width=100, height=1, fill=IVORY),
        element("rect", width=round(100 * black_chance, 1), height=1, fill=EBONY),
        element("rect", x=49.8, width=0.4, height=1, fill="#f0402c"),
        class_="gauge",
        viewBox="0 0 100 1",
        preserveAspectRatio="none",
        role="img",
        aria_label=words.black_chance(round(100 * black_chance)),
    )


def graph(findings: Review, nodes: list[Node], cursor: Cursor) -> Element:
    """Each turn is a strip that can be clicked. The list of moves does the same for the keyboard."""
    step = _WIDTH / (len(nodes) - 1)
    current = cursor.node.ply if cursor.node in nodes else None
    points = [
        (round(ply * step, 1), round(_HEIGHT * (1 - chance), 1))
        for ply, chance in enumerate(findings.chances)
    ]
    outline = "".join(f"L{x} {y}" for x, y in points)
    dots = [
        element(
            "circle",
            cx=x,
            cy=min(max(y, 5), _HEIGHT - 5),
            r=_DOT_RADIUS[judgement.fault],
            fill="#f0402c",
            stroke="#fff",
        )
        for judgement, (x, y) in zip(findings.judgements, points[1:], strict=False)
        if judgement.fault
    ]
    strips = [
        element(
            "rect",
            x=x - step / 2,
            width=step,
            height=_HEIGHT,
            opacity=0,
            press=partial(cursor.go, nodes[ply]),
        )
        for ply, (x, _) in enumerate(points)
    ]
    return element(
        "svg",
        element("rect", width=points[-1][0] if points else 0, height=_HEIGHT, fill=IVORY),
        element("path", d=f"M0 {_HEIGHT}{outline}V{_HEIGHT}Z", fill="#34303c"),
        element("path", d=f"M0 {_HEIGHT / 2}H{_WIDTH}", stroke="#8d8798", stroke_dasharray="3 3"),
        None
        if current is None
        else element("path", d=f"M{current * step:.1f} 0V{_HEIGHT}", stroke="#3d86f5", stroke_width=2),
        element("g", dots),
        element("g", strips),
        class_="graph",
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=words.GRAPH,
    )
