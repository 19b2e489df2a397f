"""A compiled relative of `ai.search`, in log-odds, that plays the training games."""

from typing import NamedTuple

import numpy as np

from lab.compiled import (
    FOE,
    MARKED,
    MIRROR,
    MOST_MOVES,
    ORIGIN,
    OWN,
    PASS,
    REPLIES,
    TARGET,
    WIDTH,
    Board,
    Floats,
    Integers,
    add_rows,
    compiled,
    is_lost,
    kernel,
    legal_moves,
    output,
    piece_inputs,
    play,
    replies,
)

WON = 100.0
LONGEST_GAME = 256
_SLOTS = 2048


class Memory(NamedTuple):
    # A row for each ply
    own_view: Floats
    foe_view: Floats
    moves: Integers
    scores: Floats
    # A row for each slot of the table
    known: Integers  # a hash, the number of moves, and the moves
    known_scores: Floats
    # Scratch space
    hidden: Floats
    found: Integers
    nodes: Integers


@compiled
def new_memory() -> Memory:
    return Memory(
        np.zeros((LONGEST_GAME, WIDTH), np.float32),
        np.zeros((LONGEST_GAME, WIDTH), np.float32),
        np.zeros((LONGEST_GAME, MOST_MOVES), np.int64),
        np.zeros((LONGEST_GAME, MOST_MOVES), np.float32),
        np.zeros((_SLOTS, 2 + MOST_MOVES), np.int64),
        np.zeros((_SLOTS, MOST_MOVES), np.float32),
        np.zeros(WIDTH, np.float32),
        np.zeros(2 * MOST_MOVES, np.int64),
        np.zeros(1, np.int64),
    )


@kernel
def _shift(weights: Floats, before: Floats, leaves: int, enters: int, after: Floats) -> None:
    old, new = weights[leaves], weights[enters]
    for unit in range(WIDTH):
        after[unit] = before[unit] - old[unit] + new[unit]


@kernel
def _next_view(weights: Floats, board: Board, move: int, view: Floats, as_foe: bool, after: Floats) -> None:
    if move == PASS:
        _shift(weights, view, 0, 0, after)
        return
    origin, target = ORIGIN[move], TARGET[move]
    face = (board[2] >> origin & 1) * MARKED
    if as_foe:
        _shift(weights, view, FOE + face + MIRROR[origin], FOE + face + MIRROR[target], after)
    else:
        _shift(weights, view, OWN + face + origin, OWN + face + target, after)


@kernel
def _insert(moves: Integers, scores: Floats, place: int, move: int, score: float) -> None:
    while place and scores[place - 1] < score:
        moves[place], scores[place] = moves[place - 1], scores[place - 1]
        place -= 1
    moves[place], scores[place] = move, score


@kernel
def _rank(weights: Floats, memory: Memory, board: Board, ply: int) -> int:
    """Sort the moves by the network's opinion of where they lead, and count them."""
    moves, scores, hidden = memory.moves[ply], memory.scores[ply], memory.hidden
    count = legal_moves(board, moves)
    memory.nodes[0] += count
    for index in range(count):
        move = moves[index]
        child = play(board, move)
        _next_view(weights, board, move, memory.foe_view[ply], True, hidden)
        for reply in range(replies(child, memory.found)):
            row = weights[REPLIES + memory.found[reply]]
            for unit in range(WIDTH):
                hidden[unit] += row[unit]
        _insert(moves, scores, index, move, WON if is_lost(child) else -output(hidden))
    return count


@kernel
def _search(
    weights: Floats, memory: Memory, board: Board, ply: int, depth: float, alpha: float, beta: float
) -> float:
    """Leaves the moves and their scores in row `ply`, the best first."""
    key = board[0] * 0x9E3779B97F4A7C1 + board[1] * 0x3C6EF372FE94F82B
    key += board[2] * 0x1B873593CC9E2D51 + board[3] * 0x2545F4914F6CDD1D
    slot = key >> 40 & _SLOTS - 1
    known, known_scores = memory.known[slot], memory.known_scores[slot]
    moves, scores = memory.moves[ply], memory.scores[ply]
    memory.nodes[0] += 1
    if known[0] == key:
        count = known[1]
        for index in range(count):
            moves[index], scores[index] = known[2 + index], known_scores[index]
    else:
        count = _rank(weights, memory, board, ply)
    full = depth - (0.25 if count == 1 else 0.5 if count < 5 else 2.2)
    first, best = float(scores[0]), -WON
    for index in range(count):
        move, guess = moves[index], float(scores[index])
        left = full - 0.4 * np.log2(index + 1) - max(4 * (alpha - guess), 3 * (first - guess), 0.0)
        score = guess
        if left > max(0.0, guess - beta) and abs(guess) < WON:
            _next_view(weights, board, move, memory.foe_view[ply], True, memory.own_view[ply + 1])
            _next_view(weights, board, move, memory.own_view[ply], False, memory.foe_view[ply + 1])
            left -= max(0.0, guess - beta)
            score = -_search(weights, memory, play(board, move), ply + 1, left, -beta, -alpha)
        guess = min(guess, score) if score <= alpha else max(guess, score) if score >= beta else score
        _insert(moves, scores, index, move, guess)
        best, alpha = max(best, score), max(alpha, score)
        if alpha >= beta:
            break
    known[0], known[1] = key, count
    for index in range(count):
        _insert(known[2:], known_scores, index, moves[index], scores[index])
    return best


@kernel
def think(weights: Floats, memory: Memory, board: Board, nodes: int) -> tuple[float, int]:
    """The mover's score and the number of moves, which are left in `memory.moves[0]`, the best first."""
    add_rows(weights, memory.found, piece_inputs(board, memory.found), memory.own_view[0])
    add_rows(weights, memory.found, piece_inputs(play(board, PASS), memory.found), memory.foe_view[0])
    memory.nodes[0] = 0
    depth, score = 4.0, 0.0
    while memory.nodes[0] < nodes and abs(score) < WON and depth < 60:
        score = _search(weights, memory, board, 0, depth, -WON, WON)
        depth += 1.5
    return score, legal_moves(board, memory.found)
