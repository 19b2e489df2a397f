"""What the network sees, each with the number of its row of weights.

Squares are named as if the side to move were Black. Besides the pieces it sees the checks that are in the
air: in check, every answer; otherwise, the one-row flights that would give check, as those gain most.
Where several flights to one hole would check the same pieces, the first in reading order stands for all.

Once the flipping is over, turning every piece over changes nothing. So the network is shown only one of the
two boards: in check, the one on which the checked pieces are plain, and otherwise the one with fewer marks.
"""

from itertools import count

from ebony_horse.ai.bitboards import FLIGHTS, NEIGHBOURS, SIZE, subsets

_HOPS = [(origin, target) for origin, target in FLIGHTS if origin.row == target.row + 1]
_TARGETS = sorted({target for _, target in FLIGHTS})
# A hole, and the pieces that a flight to it would check.
_THREATS = [(target, victims) for target in _TARGETS for victims in subsets(NEIGHBOURS[target]) if victims]

# A piece's row is its square, plus one of each of these pairs, plus MARKED if it is.
FREE, IN_CHECK = 0, 4 * SIZE + 1
OWN, FOE = 0, 2 * SIZE
MARKED = SIZE
BIAS = 4 * SIZE  # plus FREE or IN_CHECK

_rows = count(IN_CHECK + BIAS + 1)
ANSWERS = {flight: next(_rows) for flight in FLIGHTS}
CHECKING_ANSWERS = {flight: next(_rows) for flight in FLIGHTS}  # as well as the answer's own row
ANSWER_VICTIMS = {threat: next(_rows) for threat in _THREATS}
# By plain pieces, and by marked ones.
CHECKS = [{flight: next(_rows) for flight in _HOPS} for _ in range(2)]
CHECK_VICTIMS = [{threat: next(_rows) for threat in _THREATS} for _ in range(2)]
INPUTS = next(_rows)
