"""A game's mistakes, from the engine's best line in each of its positions.

Give the engine `Review.next_position` and `REVIEW_NODES`, `add` its best line, and repeat until it is done.
"""

from enum import Enum
from math import exp
from typing import NamedTuple

from ebony_horse.coach import words
from ebony_horse.coach.chances import chance_for, percent
from ebony_horse.coach.counting import rows_gained
from ebony_horse.coach.lines import Line
from ebony_horse.coach.reasons import TURNS_SHOWN, reason_for
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.rules.position import Phase, Position
from ebony_horse.text import Language, Text, sentences

REVIEW_NODES = 20_000
_LOST = 0.1  # from this chance down there are too few points left to lose, so rows count too
_POINTS_A_ROW = 3
_LEAST_FALL_OF_A_FLIP = 30  # while flipping, the engine's estimate swings by nearly this much by itself
_POINTS_TO_DECAY = 10  # a turn that loses this many is 1/e accurate


class Fault(Enum):
    """The values are the marks that records use."""

    INACCURACY = "?!"
    MISTAKE = "?"
    BLUNDER = "??"

    @property
    def title(self) -> Text:
        return _TITLES[self]


_TITLES = {Fault.INACCURACY: words.INACCURACY, Fault.MISTAKE: words.MISTAKE, Fault.BLUNDER: words.BLUNDER}
_LEAST_POINTS = {Fault.BLUNDER: 15, Fault.MISTAKE: 10, Fault.INACCURACY: 5}


class Judgement(NamedTuple):
    """One turn. `before` and `after` are the winning chances of the side that made it."""

    node: Node  # the position after the turn
    before: float
    after: float
    fall: int = 0  # the points of chance that the move is to blame for
    wasted: int = 0  # rows, counted only in a lost position
    better: tuple[Move, ...] = ()  # for a fault, the engine's line in its place
    reason: Text | None = None  # every fault has one

    @property
    def side(self) -> Side:
        return self.node.position.turn.opponent

    @property
    def points(self) -> int:
        return max(self.fall, _POINTS_A_ROW * self.wasted)

    @property
    def fault(self) -> Fault | None:
        return next((fault for fault, least in _LEAST_POINTS.items() if self.points >= least), None)

    def describe(self) -> Text | None:
        """The fault, what it cost, the reason and the better move, in whole sentences."""
        if not self.fault:
            return None
        title, side = self.fault.title, side_name(self.side)
        if self.points > self.fall:
            return sentences(words.rows_wasted(title, side, words.rows(self.wasted)), self.advice())
        return sentences(
            words.chance_falls(title, side, percent(self.before), percent(self.after)), self.advice()
        )

    def advice(self) -> Text:
        """For a fault: the reason, and the better move unless the reason names it."""
        best = words.move_name(self.better[0])
        if self.reason and best.en in self.reason.en:
            return self.reason
        return sentences(self.reason, words.was_better(best))


class Review:
    """Of the main line as it was when the review began. It grows by one turn with each line added."""

    def __init__(self, game: Game) -> None:
        self.nodes = game.root.line()
        self.outcome = game.outcome
        self.lines: list[Line] = []  # the engine's best, by ply
        self.chances: list[float] = []  # Black's, by ply
        self.judgements: list[Judgement] = []  # one for each turn, so that of ply n is at n - 1
        self._had_choice: list[bool] = []  # between flights, by ply

    @property
    def next_position(self) -> Position | None:
        """What the engine is to be asked about next. None once the review is done."""
        waiting = self.nodes[len(self.lines) :]
        return waiting[0].position if waiting and not waiting[0].position.winner else None

    @property
    def done(self) -> bool:
        return self.next_position is None

    @property
    def progress(self) -> float:
        return 1.0 if self.done else len(self.lines) / len(self.nodes)

    def add(self, line: Line) -> None:
        """Take the engine's best line in `next_position`."""
        node = self.nodes[len(self.lines)]
        if self.lines:
            self.judgements.append(judge(node, self.lines[-1], line))
        self.lines.append(line)
        self._had_choice.append(node.position.phase is Phase.MOVE and len(node.position.legal_moves()) > 1)
        self.chances.append(chance_for(Side.BLACK, node.position.turn, line.chance))
        end = self.nodes[-1]
        if self.done and end.position.winner:
            self.judgements.append(Judgement(end, line.chance, after=1.0))
            self.chances.append(float(end.position.winner is Side.BLACK))

    def judgement_of(self, node: Node) -> Judgement | None:
        known = 0 < node.ply <= len(self.judgements) and self.nodes[node.ply] is node
        return self.judgements[node.ply - 1] if known else None

    def faults(self, side: Side) -> list[Judgement]:
        return [judgement for judgement in self.judgements if judgement.side is side and judgement.fault]

    def accuracy(self, side: Side) -> int | None:
        """From 0 to 100, over the flights in which the side had a choice. None if there were none."""
        turns = zip(self.judgements, self._had_choice, strict=False)
        scores = [
            exp(-turn.points / _POINTS_TO_DECAY) for turn, chosen in turns if chosen and turn.side is side
        ]
        return round(100 * sum(scores) / len(scores)) if scores else None

    @property
    def turning_point(self) -> Judgement | None:
        """The last fault with which the loser gave up the lead; failing that, the costliest."""
        if not (self.done and self.judgements) or self.lost_while_ahead:
            return None
        ahead = Side.BLACK if self.chances[-1] >= 0.5 else Side.WHITE
        loser = (self.outcome.winner if self.outcome else ahead).opponent
        faults = [fault for fault in self.faults(loser) if fault.fall >= _LEAST_POINTS[Fault.INACCURACY]]
        if reversals := [fault for fault in faults if fault.before >= 0.5 > fault.after]:
            return reversals[-1]
        return max(faults, key=lambda fault: fault.fall, default=None)

    @property
    def lost_while_ahead(self) -> Text | None:
        """Says so if the game turned on no move, but on a resignation or the clock."""
        if not (self.done and self.outcome and self.judgements):
            return None
        loser = self.outcome.winner.opponent
        chance = percent(chance_for(loser, Side.BLACK, self.chances[-1]))
        if chance <= 50:
            return None
        sentence = words.flagged_ahead if self.outcome.reason == "time" else words.resigned_ahead
        return sentence(side_name(loser), chance)


def annotate(findings: Review, language: Language) -> None:
    """Write the faults into the reviewed game. What is already there stays, and nothing is said twice."""
    turning_point = findings.turning_point
    for judgement in findings.judgements:
        node, description = judgement.node, judgement.describe()
        if not (judgement.fault and description and node.parent):
            continue
        node.mark = node.mark or judgement.fault.value
        _remark(node, description.render(language))
        if judgement is turning_point:
            _remark(node, words.TURNING_POINT.render(language))
        variation = node.parent
        for move in judgement.better:
            variation = variation.play(move)
    if findings.lost_while_ahead:
        _remark(findings.nodes[-1], findings.lost_while_ahead.render(language))


def _remark(node: Node, sentence: str) -> None:
    if sentence not in node.comment:
        node.comment = f"{node.comment} {sentence}" if node.comment else sentence


def judge(node: Node, best: Line, answer: Line) -> Judgement:
    """The move that led to `node`, given the engine's best line before it and after it."""
    judgement = Judgement(node, best.chance, 1 - answer.chance)
    # After the engine's own choice, a fall only means that it now sees further.
    if not (node.parent and node.move) or node.move == best.moves[0]:
        return judgement
    position = node.parent.position
    fall = percent(judgement.before) - percent(judgement.after)  # as shown, so that words and figures agree
    if fall < (0 if position.phase is Phase.MOVE else _LEAST_FALL_OF_A_FLIP):
        return judgement
    judgement = judgement._replace(fall=fall, wasted=_rows_wasted(position, node.move, best, answer))
    if not judgement.fault:
        return judgement
    reason = reason_for(position, node.move, best, answer)
    return judgement._replace(better=best.moves[:TURNS_SHOWN], reason=reason)


def _rows_wasted(position: Position, played: Move, best: Line, answer: Line) -> int:
    holds_out_as_long = best.proved and answer.proved and answer.proved + 1 >= -best.proved
    if best.chance > _LOST or holds_out_as_long:
        return 0
    return max(0, rows_gained(position, best.moves[0]) - rows_gained(position, played))
