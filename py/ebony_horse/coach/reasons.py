"""Why a move was worse than the engine's. Every sentence states a fact that the board or a proof shows."""

from ebony_horse.coach.counting import count_check, rows_flown, rows_in_words
from ebony_horse.coach.lines import Line
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import goal, side_name
from ebony_horse.rules.position import Position
from ebony_horse.text import Text, every
from ebony_horse.text.keyed import Keyed

_NOTICEABLY_LONGER = 2  # rows


def reason_for(position: Position, played: Move, better: Line, answer: Line) -> Text | None:
    """`better` is the best line in `position`, and `answer` the opponent's best after `played`."""
    best, reply = better.moves[0], answer.moves[0]
    return (
        _finish(position, better, answer)
        or _allowed_check(position, played, best, reply)
        or _opened_home(position, played, best, reply)
        or _wasted_rows(position, played, best)
        or _forced_win(position, better, answer)
    )


def _finish(position: Position, better: Line, answer: Line) -> Text | None:
    if better.proved == 1:
        return Keyed("coach.missed_finish", move=better.moves[0])
    if answer.proved == 1:
        return Keyed("coach.allows_finish", side=side_name(position.turn.opponent), move=answer.moves[0])
    return None


def _allowed_check(position: Position, played: Move, best: Move, reply: Move) -> Text | None:
    reached, avoided = position.play(played), position.play(best)
    check = count_check(reached, reply)
    if not check or check.gain <= 0:
        return None
    anyway = count_check(avoided, reply) if reply in avoided.legal_moves() else None
    if anyway and anyway.gain >= check.gain:
        return None
    checked = reached.play(reply).checked
    return Keyed(
        "coach.allows_check" if len(checked) == 1 else "coach.allows_checks",
        side=side_name(reached.turn),
        squares=every(*checked),
        rows=rows_in_words(check.forced),
    )


def _opened_home(position: Position, played: Move, best: Move, reply: Move) -> Text | None:
    opponent = position.turn.opponent
    if played.origin in goal(opponent) and reply.target == played.origin != best.origin:
        return Keyed("coach.opens_home", square=played.origin, side=side_name(opponent))
    return None


def _wasted_rows(position: Position, played: Move, best: Move) -> Text | None:
    given, missed = count_check(position, played), count_check(position, best)
    spent, needed = rows_flown(played), rows_flown(best)
    gained = given.gain if given else -spent
    if missed and missed.gain > max(0, gained):
        rows, cost = rows_in_words(missed.forced), rows_in_words(needed)
        return Keyed("coach.missed_check", move=best, rows=rows, cost=cost)
    if given and gained < min(0, missed.gain if missed else -needed):
        return Keyed("coach.costly_check", cost=rows_in_words(spent), rows=rows_in_words(given.forced))
    if not given and spent - needed >= _NOTICEABLY_LONGER:
        return Keyed("coach.long_flight", rows=rows_in_words(spent), move=best, cost=rows_in_words(needed))
    return None


def _forced_win(position: Position, better: Line, answer: Line) -> Text | None:
    if better.proved and better.proved > 0:
        return Keyed("coach.missed_win", move=better.moves[0], turns=better.proved)
    if answer.proved and answer.proved > 0:
        return Keyed("coach.allows_win", side=side_name(position.turn.opponent), move=answer.moves[0])
    return None
