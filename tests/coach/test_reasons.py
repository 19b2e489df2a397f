"""Each sentence is read back, and what it claims is checked with nothing but the rules."""

import re
from collections import Counter
from itertools import pairwise
from random import Random

from ebony_horse import Move, Phase, Position, Side, Square
from ebony_horse.coach.lines import Line
from ebony_horse.coach.reasons import reason_for
from ebony_horse.rules.position import arrange, cells_of
from tests.support import random_game

NUMBERS = {word: number for number, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
NUMBERS |= {"seven": 7, "eight": 8, "nine": 9}
HOME_ROW = {Side.BLACK: 7, Side.WHITE: 1}


def rows(move):
    return abs(move.origin.row - move.target.row) if move.target else 0


def shortest(position):
    return min(map(rows, position.legal_moves()))


def name(move):
    return {"p": "passing", "*": f"flipping {move.origin}"}.get(str(move)[0], str(move))


def steps(position, side):
    turned = arrange(cells_of(position), side, Phase.MOVE, [])
    return sum(rows(move) == 1 for move in turned.legal_moves())


def deficit(moves):
    return sum(rows(move) * (-1) ** turn for turn, move in enumerate(moves))


class Case:
    def __init__(self, position, played, better, answer):
        self.position, self.side, self.better, self.answer = position, position.turn, better, answer
        self.played, self.best, self.reply = played, better.moves[0], answer.moves[0]
        self.reached, self.avoided = position.play(played), position.play(self.best)
        self.replied = self.reached.play(self.reply)
        self.sentence = reason_for(position, played, better, answer)

    def claims(self):
        """The sentence with its moves and sides replaced by their roles, as a pattern must match it."""
        roles = {"played": name(self.played), "best": name(self.best), "reply": name(self.reply)}
        roles |= {"side": self.side, "foe": self.side.opponent, "origin": self.played.origin}
        roles |= {
            "checked": " and ".join(map(str, self.replied.checked)),
            "threatened": " and ".join(map(str, self.avoided.checked)),
            "n": r"(\w+)",
            "rows": r"(\w+) rows?",
        }
        for template, holds in CLAIMS.items():
            if match := re.fullmatch(template.format(**roles) + r"\.", self.sentence.en, re.IGNORECASE):
                yield (
                    template,
                    holds(self, *(NUMBERS.get(word.lower()) or int(word) for word in match.groups())),
                )


CLAIMS = {
    "{played} misses {best}, which wins at once": lambda c: c.avoided.winner is c.side,
    "{played} lets {foe} win at once with {reply}": lambda c: c.replied.winner is c.side.opponent,
    "{played} lets {foe} check {checked} with {reply} and force (?:it|one of them) {rows}": (
        lambda c, forced: c.replied.checked and forced == shortest(c.replied) > rows(c.reply)
    ),
    "{played} opens {origin} at home, and {foe} can fly straight in with {reply}": (
        lambda c: c.played.origin.row == HOME_ROW[c.side] and c.reply.target == c.played.origin
    ),
    "{played} misses the check {best}, which forces {rows} for the price of {rows}": (
        lambda c, forced, cost: c.avoided.checked and forced == shortest(c.avoided) >= cost == rows(c.best)
    ),
    "the check {played} costs {rows} and forces only {rows}": (
        lambda c, cost, forced: c.reached.checked and cost == rows(c.played) > forced == shortest(c.reached)
    ),
    "{played} spends {rows} where {best} spends {rows}": (
        lambda c, spent, needed: spent == rows(c.played) > needed == rows(c.best)
    ),
    "after {played} and the reply {reply}, {side} has no move shorter than {rows}": (
        lambda c, least: least == shortest(c.replied) > 1
    ),
    "{played} leaves {foe} a move of {rows}, where {best} leaves nothing shorter than {rows}": (
        lambda c, left, least: left == shortest(c.reached) < least == shortest(c.avoided)
    ),
    "{played} passes over {best}, which forces a win within {n} turns": lambda c, n: c.better.proved == n,
    "{played} lets {foe} force a win, starting with {reply}": lambda c: c.answer.proved > 0,
    "{n} turns down the engine's lines, {played} leaves {side} {rows} worse off than {best}": (
        lambda c, n, gap: (
            n <= min(len(c.better.moves), len(c.answer.moves) + 1)
            and gap == deficit((c.played, *c.answer.moves)[:n]) - deficit(c.better.moves[:n])
        )
    ),
    "{played} gives up {origin} at home, where {best} leaves home as it is": (
        lambda c: c.played.target and c.played.origin.row == HOME_ROW[c.side] != c.best.origin.row
    ),
    "{played} leaves {side} fewer one-row moves than {best} does: {n} against {n}": (
        lambda c, left, kept: left == steps(c.reached, c.side) < kept == steps(c.avoided, c.side)
    ),
    "{played} gives {foe} a free move, where {best} checks {threatened}": (
        lambda c: c.avoided.checked and not c.reached.checked
    ),
    "{played} runs into the check {reply}, which {best} avoids": (
        lambda c: (
            c.replied.checked and not (c.reply in c.avoided.legal_moves() and c.avoided.play(c.reply).checked)
        )
    ),
    "{played} leaves {foe} more one-row moves than {best} does: {n} against {n}": (
        lambda c, given, needed: (
            given == steps(c.reached, c.side.opponent) > needed == steps(c.avoided, c.side.opponent)
        )
    ),
    "{played} ends the flipping and gives {foe} the first move": (
        lambda c: c.played.is_pass and (c.position.phase, c.reached.phase) == (Phase.PASSED, Phase.MOVE)
    ),
    "the engine answers {played} with {reply} and gives {side} {n}%, against {n}% after {best}": (
        lambda c, after, before: (after, before) == (40, 60)
    ),
}


def any_line(rng, position):
    moves = [move for (_, move), _ in zip(random_game(rng, position), range(rng.randint(1, 7)), strict=False)]
    proved = rng.choice([None] * 20 + [9])
    return Line(tuple(filter(None, moves)), 1.0 if proved else 0.6, proved, depth=1)


def cases():
    rng = Random(1)
    for start in [Position.start(), Position.quick_start(), Position.start().play("pass")] * 14:
        for (position, played), (reached, _) in pairwise(random_game(rng, start)):
            better = any_line(rng, position)
            if not reached.winner and better.moves[0] != played:
                yield Case(position, played, better, any_line(rng, reached))


def test_every_fault_gets_a_true_sentence_that_names_its_move():
    said = Counter()
    for case in cases():
        [(template, true)] = case.claims()
        assert true, (case.position, case.sentence)
        assert not re.search("[A-Za-z]{2}", case.sentence.ja)
        assert str(case.played.origin or "パス") in case.sentence.ja
        said[template] += 1
    assert set(said) == set(CLAIMS)


def test_a_pass_has_a_japanese_name():
    better = Line((Move(Square.C5),), 0.6, None, depth=1)
    answer = Line((Move(),), 0.6, None, depth=1)
    assert "パスにはパスがあり" in reason_for(Position.start(), Move(), better, answer).ja
