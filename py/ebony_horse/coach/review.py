"""A game's mistakes, from the engine's best line in each of its positions.

Send the engine each of `questions(game)`, keep the last `Line` of each answer, and give them to `review`.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ebony_horse.coach.lines import Line
from ebony_horse.coach.reasons import reason_for
from ebony_horse.rules.game import Game, Node
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.rules.position import Position
from ebony_horse.text import Language, Text, sentences
from ebony_horse.text.keyed import Keyed

REVIEW_COMMAND = "go nodes 30000 multipv 1"
_LONGEST_VARIATION = 6


class Fault(Enum):
    """The values are the marks that records use."""

    INACCURACY = "?!"
    MISTAKE = "?"
    BLUNDER = "??"

    @property
    def title(self) -> Text:
        return Keyed(f"coach.{self.name.lower()}")


_POINTS_LOST = ((15, Fault.BLUNDER), (10, Fault.MISTAKE), (5, Fault.INACCURACY))


class Judgement(NamedTuple):
    """One turn. `before` and `after` are the winning chances of the side that made it."""

    node: Node  # the position after the turn
    before: float
    after: float
    fault: Fault | None
    better: tuple[Move, ...]  # the engine's line in place of the move; empty unless there is a fault
    reason: Text | None

    @property
    def side(self) -> Side:
        return self.node.position.turn.opponent

    def describe(self) -> Text | None:
        """The fault, the better move and the reason, in whole sentences."""
        if not self.fault:
            return None
        verdict = Keyed(
            "coach.verdict",
            fault=self.fault.title,
            side=side_name(self.side),
            before=_percent(self.before),
            after=_percent(self.after),
        )
        return sentences(verdict, self.advice())

    def advice(self) -> Text:
        """For a fault: the better move and the reason, which may name that move itself."""
        better = Keyed("coach.better", move=self.better[0])
        if not self.reason:
            return better
        return self.reason if str(self.better[0]) in self.reason.en else sentences(better, self.reason)


class Review(NamedTuple):
    chances: list[float]  # Black's, by ply: at the start and after each turn
    judgements: list[Judgement]  # one for each turn, so that of ply n is at n - 1
    turning_point: Judgement | None


def positions_to_judge(game: Game) -> list[Position]:
    """Those of the main line, but for a finished one at its end."""
    return [node.position for node in game.root.line() if not node.position.winner]


def questions(game: Game) -> list[str]:
    """Protocol commands for each position to judge."""
    return [f"position {position}\n{REVIEW_COMMAND}" for position in positions_to_judge(game)]


def review(game: Game, lines: Sequence[Line]) -> Review:
    """`lines` answer `questions(game)`. With only the first few, it reviews the game that far."""
    nodes = game.root.line()
    answers: list[Line | None] = list(lines)
    if len(lines) == len(nodes) - 1 and nodes[-1].position.winner:
        answers.append(None)
    chances = [_black_chance(node, line) for node, line in zip(nodes, answers, strict=False)]
    turns = zip(nodes, nodes[1:], lines, answers[1:], strict=False)
    judgements = [_judge(parent, node, best, answer) for parent, node, best, answer in turns]
    if not judgements:
        return Review(chances, [], None)
    ahead = Side.BLACK if chances[-1] >= 0.5 else Side.WHITE
    return Review(chances, judgements, _turning_point(judgements, ahead.opponent))


def annotate(findings: Review, language: Language) -> None:
    """Write the faults into the reviewed game. What is already there stays, and nothing is said twice."""
    for judgement in findings.judgements:
        node, description = judgement.node, judgement.describe()
        if not (judgement.fault and description and node.parent):
            continue
        node.mark = node.mark or judgement.fault.value
        _remark(node, description.render(language))
        if judgement is findings.turning_point:
            _remark(node, Keyed("coach.turning_point").render(language))
        variation = node.parent
        for move in judgement.better:
            variation = variation.play(move)


def _remark(node: Node, sentence: str) -> None:
    if sentence not in node.comment:
        node.comment = f"{node.comment} {sentence}" if node.comment else sentence


def _percent(chance: float) -> int:
    return round(100 * chance)


def _black_chance(node: Node, line: Line | None) -> float:
    chance = line.chance if line else 0.0
    return chance if node.position.turn is Side.BLACK else 1 - chance


def _judge(parent: Node, node: Node, best: Line, answer: Line | None) -> Judgement:
    before, after = best.chance, 1 - answer.chance if answer else 1.0
    lost = _percent(before) - _percent(after)  # as shown, so that the words agree with the figures
    fault = next((fault for points, fault in _POINTS_LOST if lost >= points), None)
    # After the engine's own choice, a fall only means that it now sees further.
    if not (fault and answer and node.move) or node.move == best.moves[0]:
        return Judgement(node, before, after, None, (), None)
    reason = reason_for(parent.position, node.move, best, answer)
    return Judgement(node, before, after, fault, best.moves[:_LONGEST_VARIATION], reason)


def _turning_point(judgements: list[Judgement], loser: Side) -> Judgement | None:
    """The last fault with which the loser gave up the lead; failing that, the costliest."""
    faults = [judgement for judgement in judgements if judgement.fault and judgement.side is loser]
    if reversals := [fault for fault in faults if fault.before >= 0.5 > fault.after]:
        return reversals[-1]
    return max(faults, key=lambda fault: fault.before - fault.after, default=None)
