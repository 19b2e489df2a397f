"""The moving phase on packed integers. Property tests hold it to the readable rules."""

from typing import TypeAlias

from ebony_horse.ai.armies import ARMIES, CODE_BITS, PASS_CODE, Army, Code, encode
from ebony_horse.ai.bitboards import BOARD, bits_of, squares_of
from ebony_horse.ai.network import HALF, MODULUS, SIGNS, WIN, score_of
from ebony_horse.rules.position import Position, cells_of

# The side to move, its pieces, the opponent's, all marked pieces, the pieces that the last move checked
# (whether or not they can move), the mover's view and the opponent's. A bare tuple is the fastest record.
State: TypeAlias = tuple[Army, int, int, int, int, int, int]

# Moves from the best-looking to the worst. Each is the opponent's score after it, above the move's code.
Ranking: TypeAlias = tuple[int, ...]


def state_of(position: Position) -> State:
    army, cells = ARMIES[position.turn], cells_of(position)

    def pieces(letters: str) -> int:
        return bits_of(square for square, letter in enumerate(cells) if letter in letters)

    own, foe = (pieces("wW"), pieces("bB")) if army.number else (pieces("bB"), pieces("wW"))
    marked = pieces("BW")
    views = army.view(own, foe, marked), army.opponent.view(foe, own, marked)
    return army, own, foe, marked, bits_of(position.checked), *views


def key_of(state: State) -> int:
    """The whole position, so that two positions never share a key."""
    army, own, foe, marked, checked, _, _ = state
    return ((checked << 28 | marked) << 28 | foe) << 29 | (own << 1 | army.number)


def is_lost(state: State) -> bool:
    goal = state[0].opponent.goal
    return state[2] & goal == goal


def after(state: State, code: Code) -> State:
    army, own, foe, marked, _, own_view, foe_view = state
    both, marked_both, around, own_change, foe_change = army.effects[code]
    checked = around & foe & (~marked if marked_both else marked)
    return (
        army.opponent,
        foe,
        own ^ both,
        marked ^ marked_both,
        checked,
        foe_view + foe_change,
        own_view + own_change,
    )


def legal_codes(state: State) -> list[Code]:
    if is_lost(state):
        return []
    army, own, foe, marked, checked, _, _ = state
    landings = army.landings[BOARD ^ own ^ foe]
    movers = checked if any(sources & checked for sources, *_ in landings) else own
    return [
        encode(origin, target, bool(marked >> origin & 1))
        for sources, _, target, *_ in landings
        for origin in squares_of(sources & movers)
    ] or [PASS_CODE]


def evaluate(state: State) -> int:
    """The network's score for the side to move."""
    if is_lost(state):
        return -WIN
    army, own, foe, marked, checked, view, _ = state
    landings = army.landings[BOARD ^ own ^ foe]
    in_check = any(landing[0] & checked for landing in landings) if checked else False
    for sources, hops, _, around, answers, checks in landings:
        for face in (marked, ~marked):
            victims = around & foe & ~face
            if in_check:
                if able := sources & checked & face:
                    view += answers[able][victims]
            elif victims and (able := hops & own & face):
                view += checks[able][victims]
    return score_of(view)


def rank(state: State) -> Ranking:
    """Every move, judged; or only a move that wins at once.

    This is `legal_codes`, `after` and `evaluate` in one loop, and most of the search's time is spent here.
    """
    army, own, foe, marked, checked, _, foe_view = state
    holes = BOARD ^ own ^ foe
    landings = army.landings[holes]
    movers = own
    if checked:
        for sources, _, _, _, _, _ in landings:
            if sources & checked:
                movers = checked
                break
    unfilled = army.goal & ~own
    foe_landings = army.opponent.landings
    own_marked, foe_marked = own & marked, foe & marked
    own_plain, foe_plain = own ^ own_marked, foe ^ foe_marked
    ranking = []
    for sources, _, target, around, _, _ in landings:
        sources &= movers
        if not sources:
            continue
        landing = 1 << target
        while sources:
            origin = sources & -sources
            sources ^= origin
            both = origin | landing
            # Pieces with the moved piece's face and those with the other, on its side and on the opponent's.
            if origin & marked:
                code, view = army.marked_arrivals[target][origin]
                alike, unlike = own_marked ^ both, own_plain
                foe_alike, foe_unlike = foe_marked, foe_plain
            else:
                code, view = army.plain_arrivals[target][origin]
                alike, unlike = own_plain ^ both, own_marked
                foe_alike, foe_unlike = foe_plain, foe_marked
            if landing == unfilled:
                return (-WIN << CODE_BITS | code,)
            view += foe_view
            free = True  # unless there is a check that has not lapsed
            replies = foe_landings[holes ^ both]
            if contacts := around & foe_unlike:
                for reach, _, _, beside, answers, _ in replies:
                    if able := reach & contacts:
                        view += answers[able][beside & alike]
                        free = False
            if free:
                for _, hops, _, beside, _, checks in replies:
                    if (able := hops & foe_unlike) and (victims := beside & alike):
                        view += checks[able][victims]
                    if (able := hops & foe_alike) and (victims := beside & unlike):
                        view += checks[able][victims]
            signs = view & SIGNS
            score = (view & signs - (signs >> 15)) % MODULUS
            ranking.append((score if score <= HALF else score - MODULUS) << CODE_BITS | code)
    if not ranking:
        return (evaluate(after(state, PASS_CODE)) << CODE_BITS | PASS_CODE,)
    ranking.sort()
    return tuple(ranking)
