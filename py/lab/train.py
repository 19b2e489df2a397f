"""Trains the evaluation by self-play. Run it again with the same folder to resume."""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np

from ebony_horse.ai.network import HALF, UNIT, WEIGHTS_FILE
from lab.compiled import Floats, Integers
from lab.learning import fit, untrained
from lab.selfplay import play_games

_MOST_POSITIONS = 600_000
_FINAL_RATES = (1.5e-3, 7e-4, 2e-4, 0.0)


def _round_file(folder: Path, number: int) -> Path:
    return folder / f"round-{number:03}.npz"


def _newer_rounds(count: int) -> range:
    return range(min(count - 1, (2 * count + 4) // 5), count) if count else range(0)


def _games(folder: Path, rounds: range) -> tuple[Integers, Floats]:
    files = [np.load(_round_file(folder, number)) for number in rounds]
    return np.concatenate([file["boards"] for file in files]), np.concatenate(
        [file["labels"] for file in files]
    )


def play_round(folder: Path, number: int, seed: int, scale: float) -> None:
    """Play with the last round's network, then learn from the newer three fifths of all games."""
    rng = np.random.default_rng([seed, number])
    weights = np.load(_round_file(folder, number - 1))["weights"] if number else untrained(seed)
    positions = round(scale * min(_MOST_POSITIONS, 60_000 + 30_000 * number))
    nodes = min(400, 30 + 15 * number)
    new_boards, new_labels = play_games(weights, positions, nodes, int(rng.integers(1 << 31)))
    boards, labels = new_boards, new_labels
    if earlier := _newer_rounds(number):
        old_boards, old_labels = _games(folder, earlier)
        boards, labels = np.concatenate([old_boards, boards]), np.concatenate([old_labels, labels])
    order = rng.integers(len(boards), size=8 * positions)
    error = fit(weights, boards[order], labels[order], 2e-3, 5e-5)
    unfinished = folder / "unfinished.npz"
    np.savez(unfinished, weights=weights, boards=new_boards.astype(np.int32), labels=new_labels)
    unfinished.replace(_round_file(folder, number))
    print(f"round {number}: {len(new_boards)} positions, squared error {error:.4f}", flush=True)


def final_weights(folder: Path, rounds: int, seed: int) -> Floats:
    """The last round's network after a few gentle passes over the newer games."""
    weights: Floats = np.load(_round_file(folder, rounds - 1))["weights"]
    boards, labels = _games(folder, _newer_rounds(rounds))
    rng = np.random.default_rng([seed, rounds])
    for rate, last_rate in pairwise(_FINAL_RATES):
        order = rng.permutation(len(boards))
        fit(weights, boards[order], labels[order], rate, last_rate)
    return weights


def packed(weights: Floats) -> bytes:
    """The file that `ai.network` reads, in which the units for and against alternate."""
    lanes = np.stack(np.split(weights, 2, axis=1), axis=2)
    return bytes((np.rint(lanes * UNIT) + HALF).astype("<u2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where games and networks are kept")
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="less than 1 for a quick trial")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for number in range(options.rounds):
        if not _round_file(options.folder, number).exists():
            play_round(options.folder, number, options.seed, options.scale)
    options.output.write_bytes(packed(final_weights(options.folder, options.rounds, options.seed)))


if __name__ == "__main__":
    main()
