"""The learned evaluation: one hidden layer, kept as the 16-bit lanes of a single big integer.

A *view* is that layer before the rectifier, as one side sees the board. A move changes it by one addition.
The output weights are folded into the lanes: even lanes count for the viewer and odd lanes against.
Since 2**16 is -1 modulo 2**16 + 1, one remainder takes that alternating sum.
"""

from math import exp
from pathlib import Path

from ebony_horse.ai.bitboards import FLIGHTS, SIZE

UNIT = 512  # the score of one unit of the network's log-odds
MODULUS = 2**16 + 1
HALF = 2**15
WEIGHTS_FILE = Path(__file__).with_name("weights.bin")

# Scores beyond DECIDED are proved: WIN - n is a win within n turns, and n - WIN a loss.
DECIDED = 40_000
WIN = 41_000

SCORE_PER_LOG_ODDS = 439  # fitted to real results by lab.chances
_LEAST_DOUBT = 0.001  # certainty is for proofs


def _read_rows() -> tuple[int, list[int]]:
    """The file has a row of lanes for each input, each lane little-endian and raised by 2**15."""
    data = WEIGHTS_FILE.read_bytes()
    size = len(data) // (4 * SIZE + len(FLIGHTS) + 1)
    signs = int.from_bytes(HALF.to_bytes(2, "little") * (size // 2), "little")
    rows = [int.from_bytes(data[start : start + size], "little") for start in range(0, len(data), size)]
    return signs, [row - signs for row in rows]


SIGNS, _ROWS = _read_rows()  # a view's lanes are raised too, so their top bit says "not negative"
EMPTY_VIEW = _ROWS[-1] + SIGNS
_REPLIES: dict[tuple[int, int], int] = dict(zip(FLIGHTS, _ROWS[4 * SIZE : -1], strict=True))


def piece_weights(square: int, *, own: bool, marked: bool) -> int:
    """What a piece adds to a view. Squares are named as if the viewer were Black."""
    return _ROWS[((0 if own else 2) + marked) * SIZE + square]


def reply_weights(flight: tuple[int, int]) -> int:
    """What it adds that the viewer is in check and may answer with this flight."""
    return _REPLIES[flight]


def score_of(view: int) -> int:
    """How good the position is for the viewer, who is to move."""
    signs = view & SIGNS
    return ((view & signs - (signs >> 15)) + HALF) % MODULUS - HALF


def chance_of(score: int) -> float:
    if abs(score) > DECIDED:
        return float(score > 0)
    return min(1 - _LEAST_DOUBT, max(_LEAST_DOUBT, 1 / (1 + exp(-score / SCORE_PER_LOG_ODDS))))


def turns_of(score: int) -> int | None:
    """Turns to the end of a proved game: positive for a win, negative for a loss."""
    if abs(score) < DECIDED:
        return None
    return WIN - score if score > 0 else -WIN - score


def proved_score(turns: int) -> int:
    return WIN - turns if turns > 0 else -WIN - turns
