"""Trains the evaluation by self-play. Run it again with the same folder to resume."""

import argparse
from pathlib import Path

import numpy as np

from ebony_horse.ai.network import WEIGHTS_FILE
from lab.training.compiled import Floats, Integers
from lab.training.learning import fit, untrained
from lab.training.selfplay import play_games
from lab.training.weights import lanes_of, packed, unpacked

_POSITIONS_A_ROUND = 2_000_000
_NODES = 500
_SAMPLES_A_POSITION = 5
_ROUNDS_REMEMBERED = 16
_RATE = 1.5e-3


def _round_file(folder: Path, number: int) -> Path:
    return folder / f"round-{number:03}.npz"


def play_round(folder: Path, number: int, weights: Floats, positions: int, seed: int) -> None:
    """Play with `weights`, then teach them these games and those of the last rounds."""
    rng = np.random.default_rng([seed, number])
    new_boards, new_labels = play_games(lanes_of(weights), positions, _NODES, int(rng.integers(1 << 31)))
    earlier = [
        np.load(_round_file(folder, old)) for old in range(max(0, number - _ROUNDS_REMEMBERED), number)
    ]
    boards: Integers = np.concatenate([*(file["boards"] for file in earlier), new_boards])
    labels: Floats = np.concatenate([*(file["labels"] for file in earlier), new_labels])
    order = rng.integers(len(boards), size=_SAMPLES_A_POSITION * positions)
    error = fit(weights, boards[order], labels[order], _RATE, 0.0)
    unfinished = folder / "unfinished.npz"
    np.savez(unfinished, weights=weights, boards=new_boards.astype(np.int32), labels=new_labels)
    unfinished.replace(_round_file(folder, number))
    print(f"round {number}: {len(new_boards)} positions, squared error {error:.4f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where games and networks are kept")
    parser.add_argument("--rounds", type=int, default=16)
    parser.add_argument("--positions", type=int, default=_POSITIONS_A_ROUND, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--afresh", action="store_true", help="start from random weights, not the shipped ones"
    )
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    weights = untrained(options.seed) if options.afresh else unpacked(WEIGHTS_FILE.read_bytes())
    for number in range(options.rounds):
        if not _round_file(options.folder, number).exists():
            play_round(options.folder, number, weights, options.positions, options.seed)
        weights = np.load(_round_file(options.folder, number))["weights"]
    options.output.write_bytes(packed(weights))


if __name__ == "__main__":
    main()
