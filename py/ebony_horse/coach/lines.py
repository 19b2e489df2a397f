"""A line of play as the engine reports it, in an `info` line of its protocol."""

from typing import NamedTuple

from ebony_horse.rules.moves import Move


class Line(NamedTuple):
    """`chance` and `proved` belong to the side that makes the first of `moves`."""

    moves: tuple[Move, ...]
    chance: float  # of winning, from 0 to 1
    proved: int | None  # turns to the end, both sides counted: positive for a win, negative for a loss
    depth: int
    rank: int = 1  # 1 for the best line
    nodes: int = 0

    @classmethod
    def parse(cls, info: str) -> "Line":
        head, _, moves = info.removeprefix("info ").partition(" pv ")
        words = head.split()
        fields = dict(zip(words[::2], words[1::2], strict=True))
        return cls(
            moves=tuple(Move.parse(word) for word in moves.split()),
            chance=float(fields["chance"]),
            proved=int(fields["proved"]) if "proved" in fields else None,
            depth=int(fields["depth"]),
            rank=int(fields["multipv"]),
            nodes=int(fields["nodes"]),
        )

    def __str__(self) -> str:
        proved = "" if self.proved is None else f" proved {self.proved}"
        return (
            f"info depth {self.depth} multipv {self.rank} nodes {self.nodes} "
            f"chance {self.chance:.3f}{proved} pv {' '.join(map(str, self.moves))}"
        )
