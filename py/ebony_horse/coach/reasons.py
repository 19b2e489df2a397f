"""Why a move was worse than the engine's. Each sentence names the move, and states what the board, a proof
or the engine's own lines show.
"""

from collections.abc import Callable, Sequence

from ebony_horse.coach import words
from ebony_horse.coach.chances import percent
from ebony_horse.coach.counting import count_check, rows_flown, rows_gained, shortest_flight
from ebony_horse.coach.lines import Line
from ebony_horse.rules.flights import forward_flights
from ebony_horse.rules.geometry import SQUARES
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side, advance, goal, side_name
from ebony_horse.rules.position import Phase, Position, cells_of
from ebony_horse.text import Text, as_sentence

TURNS_SHOWN = 6  # of an engine's line
_NOTICEABLE_ROWS = 2


class Choice:
    """A move beside the engine's. `better` is the best line in its place, and `answer` the best after it."""

    def __init__(self, position: Position, played: Move, better: Line, answer: Line) -> None:
        self.position = position
        self.better, self.answer = better, answer
        self.played, self.best, self.reply = played, better.moves[0], answer.moves[0]
        self.reached, self.avoided = position.play(played), position.play(self.best)
        self.side, self.opponent = side_name(position.turn), side_name(position.turn.opponent)
        self.played_name, self.best_name, self.reply_name = map(
            words.move_name, (played, self.best, self.reply)
        )


def reason_for(position: Position, played: Move, better: Line, answer: Line) -> Text:
    """The first of `REASONS` that holds or, failing all, the engine's bare opinion."""
    choice = Choice(position, played, better, answer)
    clauses = (reason(choice) for reason in REASONS)
    return as_sentence(next(filter(None, clauses), None) or _opinion(choice))


def _missed_finish(choice: Choice) -> Text | None:
    return words.missed_finish(choice.played_name, choice.best_name) if choice.avoided.winner else None


def _allows_finish(choice: Choice) -> Text | None:
    if not choice.reached.play(choice.reply).winner:
        return None
    return words.allows_finish(choice.played_name, choice.opponent, choice.reply_name)


def _allows_check(choice: Choice) -> Text | None:
    """The best reply is a check that gains rows, and the better move would have prevented that gain."""
    reply, avoided = choice.reply, choice.avoided
    check = count_check(choice.reached, reply)
    if not check or check.gain <= 0:
        return None
    if reply in avoided.legal_moves() and rows_gained(avoided, reply) >= check.gain:
        return None
    checked, forced = choice.reached.play(reply).checked, words.rows(check.forced)
    return words.allows_check(choice.played_name, choice.opponent, choice.reply_name, checked, forced)


def _opens_home(choice: Choice) -> Text | None:
    square = choice.played.origin
    if square is None or square not in goal(choice.reached.turn):
        return None
    if choice.reply.target != square or choice.best.origin == square:
        return None
    return words.opens_home(choice.played_name, square, choice.opponent, choice.reply_name)


def _missed_check(choice: Choice) -> Text | None:
    check = count_check(choice.position, choice.best)
    if not check or check.gain < 0 or check.forced < _NOTICEABLE_ROWS:
        return None
    if check.gain <= rows_gained(choice.position, choice.played):
        return None
    forced, cost = words.rows(check.forced), words.rows(check.cost)
    return words.missed_check(choice.played_name, choice.best_name, forced, cost)


def _costly_check(choice: Choice) -> Text | None:
    check = count_check(choice.position, choice.played)
    if not check or check.gain >= min(0, rows_gained(choice.position, choice.best)):
        return None
    return words.costly_check(choice.played_name, words.rows(check.cost), words.rows(check.forced))


def _long_flight(choice: Choice) -> Text | None:
    extra = rows_flown(choice.played) - rows_flown(choice.best)
    return _longer_flight(choice) if extra >= _NOTICEABLE_ROWS else None


def _longer_flight(choice: Choice) -> Text | None:
    spent, needed = rows_flown(choice.played), rows_flown(choice.best)
    repaid = rows_gained(choice.position, choice.played) >= rows_gained(choice.position, choice.best)
    if spent <= needed or repaid:
        return None
    return words.long_flight(choice.played_name, words.rows(spent), choice.best_name, words.rows(needed))


def _missed_win(choice: Choice) -> Text | None:
    turns = choice.better.proved
    return words.missed_win(choice.played_name, choice.best_name, turns) if turns and turns > 0 else None


def _allows_win(choice: Choice) -> Text | None:
    if choice.answer.chance < 1 or choice.better.proved:
        return None
    return words.allows_win(choice.played_name, choice.opponent, choice.reply_name)


def _no_short_move(choice: Choice) -> Text | None:
    """The reply leaves only long moves, which it does not in the better line."""
    if len(choice.better.moves) < 2:
        return None
    shortest = shortest_flight(choice.reached.play(choice.reply))
    if shortest <= max(1, shortest_flight(choice.avoided.play(choice.better.moves[1]))):
        return None
    return words.no_short_move(choice.played_name, choice.reply_name, choice.side, words.rows(shortest))


def _missed_squeeze(choice: Choice) -> Text | None:
    left, forced = shortest_flight(choice.reached), shortest_flight(choice.avoided)
    extra = rows_flown(choice.best) - rows_flown(choice.played)
    if not left or forced - left <= max(0, extra):
        return None
    return words.missed_squeeze(
        choice.played_name, choice.opponent, words.rows(left), choice.best_name, words.rows(forced)
    )


def _falls_behind(choice: Choice) -> Text | None:
    """Both lines are counted as far as both are known, with as many turns for each side."""
    taken, missed = (choice.played, *choice.answer.moves), choice.better.moves
    turns = min(len(taken), len(missed), TURNS_SHOWN) // 2 * 2
    gap = _rows_lost(taken[:turns]) - _rows_lost(missed[:turns])
    if gap < _NOTICEABLE_ROWS:
        return None
    return words.falls_behind(choice.played_name, choice.side, words.rows(gap), choice.best_name, turns)


def _leaves_home(choice: Choice) -> Text | None:
    square, home = choice.played.origin, goal(choice.reached.turn)
    if square is None or choice.played.is_flip or square not in home or choice.best.origin in home:
        return None
    return words.leaves_home(choice.played_name, square, choice.best_name)


def _fewer_steps(choice: Choice) -> Text | None:
    side = choice.position.turn
    left, kept = _one_row_moves(choice.reached, side), _one_row_moves(choice.avoided, side)
    if left >= kept:
        return None
    return words.fewer_steps(choice.played_name, choice.side, left, choice.best_name, kept)


def _gives_free_move(choice: Choice) -> Text | None:
    if choice.reached.checked or not choice.avoided.checked:
        return None
    return words.free_move(choice.played_name, choice.opponent, choice.best_name, choice.avoided.checked)


def _runs_into_check(choice: Choice) -> Text | None:
    reply, avoided = choice.reply, choice.avoided
    if not count_check(choice.reached, reply) or (
        reply in avoided.legal_moves() and count_check(avoided, reply)
    ):
        return None
    return words.runs_into_check(choice.played_name, choice.reply_name, choice.best_name)


def _gives_steps(choice: Choice) -> Text | None:
    opponent = choice.reached.turn
    given, needed = _one_row_moves(choice.reached, opponent), _one_row_moves(choice.avoided, opponent)
    if given <= needed:
        return None
    return words.more_steps(choice.played_name, choice.opponent, given, choice.best_name, needed)


def _ends_flipping(choice: Choice) -> Text | None:
    ends = choice.position.phase is Phase.PASSED and choice.played.is_pass
    return words.ends_flipping(choice.opponent) if ends else None


def _opinion(choice: Choice) -> Text:
    before, after = percent(choice.better.chance), percent(1 - choice.answer.chance)
    return words.engine_prefers(
        choice.played_name, choice.reply_name, choice.side, after, choice.best_name, before
    )


def _rows_lost(moves: Sequence[Move]) -> int:
    """What the side that begins a line flies in it, less what the other does."""
    return sum(map(rows_flown, moves[::2])) - sum(map(rows_flown, moves[1::2]))


def _one_row_moves(position: Position, side: Side) -> int:
    """As the board stands, whoever is to move."""
    cells = cells_of(position)
    own = [square for square in SQUARES if cells[square].lower() == side.value]
    return sum(
        advance(side, origin, target) == 1 for origin in own for target in forward_flights(cells, origin)
    )


# The plainest to see and the most telling come first.
REASONS: tuple[Callable[[Choice], Text | None], ...] = (
    _missed_finish,
    _allows_finish,
    _allows_check,
    _opens_home,
    _missed_check,
    _costly_check,
    _long_flight,
    _no_short_move,
    _missed_squeeze,
    _missed_win,
    _allows_win,
    _falls_behind,
    _longer_flight,
    _leaves_home,
    _fewer_steps,
    _gives_free_move,
    _runs_into_check,
    _gives_steps,
    _ends_flipping,
)
