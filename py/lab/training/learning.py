"""Fits the network to labelled boards: Adam on the cross-entropy."""

import numpy as np

from ebony_horse.ai.inputs import INPUTS
from lab.training.compiled import Floats, Integers, compiled, kernel
from lab.training.seeing import MOST_INPUTS, WIDTH, all_inputs

_BATCH = 2048
_DECAY = 0.01


def untrained(seed: int) -> Floats:
    return np.random.default_rng(seed).normal(0, 0.02, (INPUTS, WIDTH)).astype(np.float32)


@kernel
def _forward(weights: Floats, rows: Integers, count: int, signs: Floats, hidden: Floats) -> np.float32:
    for unit in range(WIDTH):
        hidden[unit] = 0
    for index in range(count):
        row = weights[rows[index]]
        for unit in range(WIDTH):
            hidden[unit] += row[unit]
    total = zero = np.float32(0)
    for unit in range(WIDTH):
        total += signs[unit] * (hidden[unit] if hidden[unit] > zero else zero)
    return total


@compiled
def fit(weights: Floats, boards: Integers, labels: Floats, rate: float, last_rate: float) -> float:
    """One pass in the given order, changing `weights` in place. Returns the mean squared error."""
    gradient = np.zeros(weights.size, np.float32)
    mean, variance = gradient.copy(), gradient.copy()
    rows, flat = gradient.reshape(weights.shape), weights.reshape(-1)
    hidden = np.zeros(WIDTH, np.float32)
    signs = np.where(np.arange(WIDTH) % 2 == 0, 1, -1).astype(np.float32)
    found = np.zeros(MOST_INPUTS, np.int64)
    squared_error = 0.0
    for sample in range(len(boards)):
        board = boards[sample]
        count = all_inputs((board[0], board[1], board[2], board[3]), found)
        log_odds = _forward(weights, found, count, signs, hidden)
        error = np.float32(1 / (1 + np.exp(-log_odds)) - labels[sample])
        squared_error += float(error) ** 2
        for unit in range(WIDTH):
            hidden[unit] = error * signs[unit] * np.float32(hidden[unit] > 0)
        for index in range(count):
            row = rows[found[index]]
            for unit in range(WIDTH):
                row[unit] += hidden[unit]
        if (sample + 1) % _BATCH == 0:
            step = (sample + 1) // _BATCH
            size = (rate + (last_rate - rate) * sample / len(boards)) * min(1, step / 50)
            _adam(flat, gradient, mean, variance, size * np.sqrt(1 - 0.995**step))
    return squared_error / len(boards)


@compiled
def _adam(weights: Floats, gradient: Floats, mean: Floats, variance: Floats, rate: float) -> None:
    single = np.float32
    tiny = single(1e-6)  # also keeps the averages of unused weights from becoming slow subnormal numbers
    for index in range(len(weights)):
        slope = gradient[index] + tiny * tiny
        mean[index] += single(0.1) * (slope - mean[index])
        variance[index] += single(0.005) * (slope * slope - variance[index])
        change = mean[index] / (np.sqrt(variance[index]) + tiny) + single(_DECAY) * weights[index]
        weights[index] -= single(rate) * change
        gradient[index] = 0
