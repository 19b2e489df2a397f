"""The weights in their three forms: log-odds for learning, lanes for searching, and the shipped file."""

import zlib
from functools import cache

import numpy as np

from ebony_horse.ai.inputs import INPUTS
from ebony_horse.ai.network import HALF, UNIT, WEIGHTS_FILE
from lab.training.compiled import Floats, Lanes

_GRAIN = (
    4  # shipped lanes are multiples of this: the file is smaller, and the error is lost in the network's own
)


def lanes_of(weights: Floats) -> Lanes:
    lanes: Lanes = (np.rint(weights * UNIT / _GRAIN) * _GRAIN).astype(np.int16)
    return lanes


def packed(weights: Floats) -> bytes:
    """The file that `ai.network` reads."""
    return zlib.compress((lanes_of(weights).astype(np.int32) + HALF).astype("<u2").tobytes(), level=9)


def unpacked(data: bytes) -> Floats:
    raised = np.frombuffer(zlib.decompress(data), "<u2").astype(np.float32)
    return ((raised - HALF) / UNIT).reshape(INPUTS, -1).astype(np.float32)


@cache
def shipped_lanes() -> Lanes:
    return lanes_of(unpacked(WEIGHTS_FILE.read_bytes()))
