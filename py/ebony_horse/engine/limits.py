"""How much the engine may think, and the `go` line that says so."""

from typing import NamedTuple


class Limit(NamedTuple):
    """`lines` asks for analysis in place of play, and `solve` for a proof within `nodes`."""

    level: int | None = None
    nodes: int | None = None
    seconds: float | None = None
    lines: int | None = None
    solve: bool = False

    def command(self) -> str:
        if self.solve:
            return f"go solve {self.nodes}"
        milliseconds = None if self.seconds is None else round(1000 * self.seconds)
        fields = {"level": self.level, "nodes": self.nodes, "movetime": milliseconds, "multipv": self.lines}
        return " ".join(["go", *(f"{name} {value}" for name, value in fields.items() if value is not None)])
