"""A compiled relative of `ai.search` that plays the training games, with the same 16-bit lanes."""

from typing import NamedTuple

import numpy as np

from ebony_horse.ai.inputs import FOE, OWN
from ebony_horse.ai.network import UNIT
from ebony_horse.ai.search import COST_BELOW_ALPHA, COST_BELOW_FIRST, COST_BY_CHOICE, COST_BY_RANK
from lab.training.compiled import (
    MIRROR,
    MOST_MOVES,
    PASS,
    Board,
    Integers,
    Lanes,
    compiled,
    is_lost,
    kernel,
    legal_moves,
    play,
)
from lab.training.seeing import (
    MOST_INPUTS,
    WIDTH,
    all_inputs,
    fewer_marks,
    first_row,
    flight_inputs,
    piece_inputs,
)

WON = 40_000
LONGEST_GAME = 256
MOVE_BITS = 10
MOVE_MASK = (1 << MOVE_BITS) - 1
_VIEWS = 3
_SIGNS = np.array([1, -1] * (WIDTH // 2), np.int16)
_COST_BY_CHOICE, _COST_BY_RANK = np.array(COST_BY_CHOICE), np.array(COST_BY_RANK)


class Memory(NamedTuple):
    # A row for each ply
    own_views: Lanes
    foe_views: Lanes
    ranking: Integers  # each move below its score, the best first
    # A row for each slot of the table: a hash, the number of moves, and their ranking
    known: Integers
    # Scratch space
    hidden: Lanes
    found: Integers
    nodes: Integers


@compiled
def new_memory(slots: int) -> Memory:
    """`slots` is a power of two."""
    return Memory(
        np.zeros((LONGEST_GAME, _VIEWS, WIDTH), np.int16),
        np.zeros((LONGEST_GAME, _VIEWS, WIDTH), np.int16),
        np.zeros((LONGEST_GAME, MOST_MOVES), np.int64),
        np.zeros((slots, 2 + MOST_MOVES), np.int64),
        np.zeros(WIDTH, np.int16),
        np.zeros(MOST_INPUTS, np.int64),
        np.zeros(1, np.int64),
    )


@kernel
def _add_rows(weights: Lanes, rows: Integers, count: int, view: Lanes) -> None:
    for index in range(count):
        row = weights[rows[index]]
        for unit in range(WIDTH):
            view[unit] += row[unit]


@kernel
def _score_of(view: Lanes) -> int:
    total = 0
    for unit in range(WIDTH):
        total += _SIGNS[unit] * max(view[unit], np.int16(0))
    return int(np.int16(total))  # which lets the compiler keep the whole sum in 16 bits


@kernel
def see_pieces(weights: Lanes, memory: Memory, board: Board, view: int, seen: Lanes) -> None:
    seen[:] = 0
    _add_rows(weights, memory.found, piece_inputs(board, view, memory.found), seen)


@kernel
def judge(weights: Lanes, memory: Memory, count: int) -> int:
    """The score of `memory.hidden` with this many rows of `memory.found`."""
    _add_rows(weights, memory.found, count, memory.hidden)
    return _score_of(memory.hidden)


@kernel
def evaluate(weights: Lanes, memory: Memory, board: Board) -> int:
    memory.hidden[:] = 0
    return judge(weights, memory, all_inputs(board, memory.found))


@kernel
def _next_view(
    weights: Lanes, board: Board, move: int, views: Lanes, view: int, side: int, after: Lanes
) -> None:
    """`side` is what the mover is to the viewer. A pass leaves and enters the same square."""
    origin, target = move >> 5, move & 31
    first = first_row(view, board[2] >> origin & 1) + side
    if side == FOE:
        origin, target = MIRROR[origin], MIRROR[target]
    before, old, new = views[view], weights[first + origin], weights[first + target]
    for unit in range(WIDTH):
        after[unit] = before[unit] - old[unit] + new[unit]


@kernel
def _next_views(weights: Lanes, memory: Memory, board: Board, move: int, ply: int) -> None:
    for view in range(_VIEWS):
        _next_view(weights, board, move, memory.foe_views[ply], view, FOE, memory.own_views[ply + 1, view])
        _next_view(weights, board, move, memory.own_views[ply], view, OWN, memory.foe_views[ply + 1, view])


@kernel
def _insert(ranking: Integers, place: int, entry: int) -> None:
    while place and ranking[place - 1] < entry:
        ranking[place] = ranking[place - 1]
        place -= 1
    ranking[place] = entry


@kernel
def _rank(weights: Lanes, memory: Memory, board: Board, ply: int) -> int:
    """Sort the moves by the network's opinion of where they lead, and count them."""
    ranking, hidden = memory.ranking[ply], memory.hidden
    count = legal_moves(board, ranking)
    memory.nodes[0] += count
    for index in range(count):
        move = ranking[index]
        child = play(board, move)
        flights, view = flight_inputs(child, memory.found)
        _next_view(weights, board, move, memory.foe_views[ply], view, FOE, hidden)
        score = WON if is_lost(child) else -judge(weights, memory, flights)
        _insert(ranking, index, score << MOVE_BITS | move)
    return count


@kernel
def _search(weights: Lanes, memory: Memory, board: Board, ply: int, depth: int, alpha: int, beta: int) -> int:
    """Leaves the ranking of the moves in row `ply`."""
    key = board[0] * 0x9E3779B97F4A7C1 + board[1] * 0x3C6EF372FE94F82B
    key += board[2] * 0x1B873593CC9E2D51 + board[3] * 0x2545F4914F6CDD1D
    known, ranking = memory.known[key >> 40 & len(memory.known) - 1], memory.ranking[ply]
    memory.nodes[0] += 1
    if known[0] == key:
        count = known[1]
        for index in range(count):
            ranking[index] = known[2 + index]
    else:
        count = _rank(weights, memory, board, ply)
    full = depth - _COST_BY_CHOICE[count]
    first, best = ranking[0] >> MOVE_BITS, -WON
    for index in range(count):
        move, guess = ranking[index] & MOVE_MASK, ranking[index] >> MOVE_BITS
        left = (
            full
            - _COST_BY_RANK[index]
            - max(COST_BELOW_ALPHA * (alpha - guess), COST_BELOW_FIRST * (first - guess))
        )
        score = guess
        if left > 0 and abs(guess) < WON:
            _next_views(weights, memory, board, move, ply)
            score = -_search(weights, memory, play(board, move), ply + 1, left, -beta, -alpha)
        if not (guess < score <= alpha or guess > score >= beta):  # or the bound tells nothing new
            guess = score
        _insert(ranking, index, guess << MOVE_BITS | move)
        best, alpha = max(best, score), max(alpha, score)
        if alpha >= beta:
            break
    known[0], known[1] = key, count
    for index in range(count):
        _insert(known[2:], index, ranking[index])
    return best


@kernel
def think(weights: Lanes, memory: Memory, board: Board, nodes: int, thrifty: bool) -> tuple[int, int]:
    """The mover's score and the number of moves, which are left in `memory.ranking[0]`.

    A `thrifty` search spends less on a lopsided position, which has little to teach.
    """
    board = fewer_marks(board)
    for view in range(_VIEWS):
        see_pieces(weights, memory, board, view, memory.own_views[0, view])
        see_pieces(weights, memory, play(board, PASS), view, memory.foe_views[0, view])
    memory.nodes[0] = 0
    score = 0
    for depth in range(4 * UNIT, 200 * UNIT, 3 * UNIT // 2):
        score = _search(weights, memory, board, 0, depth, -WON, WON)
        saving = 1 + (score / (2.5 * UNIT)) ** 4 if thrifty else 1
        if abs(score) == WON or memory.nodes[0] * saving >= nodes:
            break
    return score, legal_moves(board, memory.found)
