"""Mines puzzles from the computer's own games, and proves each by exact search."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from ebony_horse.ai.analysis import MoveAnalysis
from ebony_horse.ai.meter import Meter, Pausing
from ebony_horse.ai.network import turns_of
from ebony_horse.ai.search import Search
from ebony_horse.ai.solver import Solver
from ebony_horse.coach.counting import rows_flown
from ebony_horse.coach.puzzles import LONGEST_BY_GRADE, PUZZLES_FILE, Puzzle, Theme, themes_of
from ebony_horse.engine.session import Session
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position
from lab.games import Player, opening, positions

QUOTAS = {1: 15, 2: 30, 3: 55, 4: 45, 5: 35}  # puzzles of each grade
_THEME_WEIGHTS = {
    Theme.REFLECTION: 1,
    Theme.WAITING_MOVE: 0.5,
    Theme.DOUBLE_CHECK: 2,
    Theme.COUNTER_CHECK: 2.5,
}
_FEWEST_MOVES = 3
_LAST_TURNS = 5
_PROOF_NODES = 15_000  # small enough for a phone to check every answer without a wait
_SHARPENING_NODES = 60_000


class Find(NamedTuple):
    puzzle: Puzzle
    game: int
    interest: float
    effort: int  # nodes in the proof


class _TooHardError(Exception):
    pass


def _finish(work: Pausing[None], meter: Meter, nodes: int) -> None:
    limit = meter.nodes + nodes
    for _ in work:
        if meter.nodes > limit:
            raise _TooHardError


def _examine(position: Position, game: int) -> Find | None:
    moves = position.legal_moves()
    if len(moves) < _FEWEST_MOVES:
        return None
    meter = Meter()
    analysis = MoveAnalysis(position, Search(meter, 1), Solver(meter, 32_749), width=2)
    first_glance = analysis.candidates[0].move
    _finish(analysis.prove(), meter, _PROOF_NODES)
    effort, (best, second, *_) = meter.nodes, analysis.candidates
    if not second.score < 0 < best.score:
        return None
    _finish(analysis.sharpen(), meter, _SHARPENING_NODES)
    puzzle = Puzzle(position, best.move, turns_of(best.score) or 0, themes_of(position, best.move))
    # A puzzle teaches more if it has a theme, and if neither instinct nor a guess is likely to solve it.
    surprise = (best.move != first_glance) + (rows_flown(best.move) > min(map(rows_flown, moves)))
    lessons = sum(_THEME_WEIGHTS[theme] for theme in puzzle.themes)
    return Find(puzzle, game, lessons + surprise + min(len(moves), 8) / 4, effort)


def _sporting_player(rng: Random) -> Player:
    """Of its best few moves it plays the one that keeps the game closest. Only close games need care."""
    session = Session(rng)

    def choose_move(position: Position) -> Move:
        lines = session.best_lines(f"position {position}\ngo nodes 300 multipv 4")
        return min(lines, key=lambda line: abs(line.chance - 0.5)).moves[0]

    return choose_move


def finds_in_game(seed: int, game: int) -> Iterator[Find]:
    """Work back from the end of a game until the proofs become too large."""
    rng = Random(f"{seed} {game}")
    players = dict.fromkeys(Side, _sporting_player(rng))
    played = list(positions(opening(rng), players))
    # A win in one that nothing else matches is rare, so the last turns' alternatives are examined too.
    nearby = [position.play(move) for position in played[-_LAST_TURNS:] for move in position.legal_moves()]
    for position in dict.fromkeys([*nearby, *reversed(played)]):
        try:
            find = _examine(position, game)
        except _TooHardError:
            return
        if find and find.puzzle.grade in LONGEST_BY_GRADE:
            yield find


def choose(finds: list[Find]) -> list[Puzzle]:
    """The most instructive of each grade, at most one from a game, from easy to hard."""
    chosen: dict[int, Find] = {}
    for grade, quota in QUOTAS.items():  # short puzzles are the rarest, so they choose first
        wanted = len(chosen) + quota
        for find in sorted(finds, key=lambda find: -find.interest):
            if find.puzzle.grade == grade and len(chosen) < wanted:
                chosen.setdefault(find.game, find)
    return [find.puzzle for find in sorted(chosen.values(), key=lambda f: (f.puzzle.turns, f.effort))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=PUZZLES_FILE)
    options = parser.parse_args()
    puzzles = choose([find for game in range(options.games) for find in finds_in_game(options.seed, game)])
    options.output.write_text("".join(f"{puzzle}\n" for puzzle in puzzles), encoding="utf-8")
    for grade, quota in QUOTAS.items():
        print(f"grade {grade}: {sum(puzzle.grade == grade for puzzle in puzzles)} of {quota}")


if __name__ == "__main__":
    main()
