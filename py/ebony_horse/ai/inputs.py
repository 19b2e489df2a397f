"""What the network sees, each with the number of its row of weights.

Squares are named as if the side to move were Black. Besides the pieces it sees the checks that are in the
air: in check, every answer; otherwise, the one-row flights that would give check, as those gain most.
Where several flights to one hole would check the same pieces, the first in reading order stands for all.
"""

from itertools import count

from ebony_horse.ai.bitboards import FLIGHTS, NEIGHBOURS, SIZE, subsets

_HOPS = [(origin, target) for origin, target in FLIGHTS if origin.row == target.row + 1]
_TARGETS = sorted({target for _, target in FLIGHTS})
# A hole, and the pieces that a flight to it would check.
_THREATS = [(target, victims) for target in _TARGETS for victims in subsets(NEIGHBOURS[target]) if victims]

OWN, FOE, MARKED = 0, 2 * SIZE, SIZE  # a piece's row is its square plus those of these that apply
BIAS = 4 * SIZE

_rows = count(BIAS + 1)
ANSWERS = {flight: next(_rows) for flight in FLIGHTS}
CHECKING_ANSWERS = {flight: next(_rows) for flight in FLIGHTS}  # as well as the answer's own row
ANSWER_VICTIMS = {threat: next(_rows) for threat in _THREATS}
CHECKS = {flight: next(_rows) for flight in _HOPS}
CHECK_VICTIMS = {threat: next(_rows) for threat in _THREATS}
INPUTS = next(_rows)
