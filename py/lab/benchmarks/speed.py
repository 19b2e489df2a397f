"""Benchmarks the engine. Timings mean something only on an idle machine."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import mean
from time import perf_counter, process_time
from typing import TypeAlias

from playwright.sync_api import Page

from ebony_horse.ai.levels import LEVELS
from ebony_horse.ai.perft import perft
from ebony_horse.coach.lines import Line
from ebony_horse.coach.review import REVIEW_NODES
from ebony_horse.engine.session import PAUSE, Session
from ebony_horse.rules.pieces import Side
from ebony_horse.rules.position import Position
from lab.browser import BrowserEngine, game_page
from lab.games import engine, opening, positions

# Sends commands, and returns the lines of the answer and the seconds that it took.
Runner: TypeAlias = Callable[[str], tuple[list[str], float]]

_VECTORS = Path(__file__).parents[3] / "tests" / "data"
_HEAP_BYTES = """async () => {
    const {loadPyodide} = await import(new URL("interpreter.js", location.href));
    return (await loadPyodide())._module.HEAPU8.length;
}"""


def _cpython(clock: Callable[[], float] = perf_counter) -> Runner:
    session = Session(clock=clock)

    def run(commands: str) -> tuple[list[str], float]:
        start = perf_counter()
        return [line for line in session.run(commands) if line != PAUSE], perf_counter() - start

    return run


@contextmanager
def _browser() -> Iterator[tuple[Runner, Page]]:
    with game_page() as page:
        yield BrowserEngine(page).run, page


def _game(seed: int) -> list[Position]:
    rng = Random(seed)
    return list(positions(opening(rng), dict.fromkeys(Side, engine("level 4", rng))))


def _rows(name: str) -> list[list[str]]:
    lines = (_VECTORS / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def search() -> None:
    """Positions a second and depth, how long each level and a review take, and the overrun of `movetime`."""
    sample = [position for seed in range(4) for position in _game(seed)[:15:5]]
    with _browser() as (browser, _):
        for name, run in (("CPython", _cpython()), ("browser", browser)):
            answers = [run(f"position {position}\ngo movetime 1000") for position in sample]
            lines = [Line.parse(output[-2]) for output, _ in answers]
            rate = sum(line.nodes for line in lines) / sum(seconds for _, seconds in answers)
            overrun = max(seconds for _, seconds in answers) - 1
            print(f"{name}: {rate:,.0f} positions a second, depth {mean(line.depth for line in lines):.1f}")
            print(f"{name}: at most {1000 * overrun:.0f} ms past movetime 1000")
        for level in LEVELS:
            times = [
                browser(f"position {start}\ngo level {level}")[1] for start in (Position.start(), *sample[:6])
            ]
            print(f"browser: level {level} takes at most {max(times):.2f} s")
        turns = [f"position {position}\ngo nodes {REVIEW_NODES} multipv 1" for position in _game(0)[:25] * 2]
        print(
            f"browser: a review of {len(turns)} turns takes {sum(browser(turn)[1] for turn in turns):.1f} s"
        )


def memory() -> None:
    """The worker's Python heap through two games at level 8, and after an analysis that fills its tables."""
    with _browser() as (run, page):

        def report(when: str) -> None:
            print(
                f"{when}: {max(worker.evaluate(_HEAP_BYTES) for worker in page.workers) / 1e6:.0f} MB",
                flush=True,
            )

        report("at the start")
        for game in range(2):
            position, levels = Position.start(), {Side.BLACK: 8, Side.WHITE: 3}
            while not position.winner:
                lines, _ = run(f"position {position}\ngo level {levels[position.turn]}")
                position = position.play(lines[-1].removeprefix("bestmove "))
            report(f"after game {game + 1}")
        lines, _ = run(f"position {Position.quick_start()}\ngo movetime 60000 multipv 3")
        report(f"after a minute of analysis, {Line.parse(lines[-2]).nodes:,} nodes")


def endgames() -> None:
    """How often half a second of the processor's time finds a winning move in the solved positions."""
    run = _cpython(process_time)
    for name in ("endgames-late.tsv", "endgames-middle.tsv"):
        cases = _rows(name)
        moves = [run(f"position {position}\ngo movetime 500")[0][-1].split()[1] for position, _ in cases]
        found = sum(move in wins.split() for move, (_, wins) in zip(moves, cases, strict=True))
        print(f"{name}: {found} of {len(cases)}")


def counts() -> None:
    """Every row of perft.tsv, with those too deep for the tests."""
    for text, depth, leaves in _rows("perft.tsv"):
        start, found = perf_counter(), perft(Position.parse(text), int(depth))
        print(f"{text} depth {depth}: {found:,} in {perf_counter() - start:.1f} s", flush=True)
        if found != int(leaves):
            raise SystemExit(f"expected {leaves}")


def main() -> None:
    benchmarks = {"search": search, "memory": memory, "endgames": endgames, "perft": counts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", nargs="?", choices=benchmarks, default="search")
    benchmarks[parser.parse_args().benchmark]()


if __name__ == "__main__":
    main()
