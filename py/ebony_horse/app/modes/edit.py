"""Setting up a position, or a figure that leaves pieces out."""

from typing import TYPE_CHECKING, Self

from ebony_horse.app.modes.analyse import Analyse
from ebony_horse.app.modes.base import Mode
from ebony_horse.app.narration import Status, sentence
from ebony_horse.app.notices import Notice
from ebony_horse.app.ports import Data
from ebony_horse.app.sitting import Sitting
from ebony_horse.draw.scene import Scene
from ebony_horse.rules.errors import InvalidPositionError
from ebony_horse.rules.game import Game
from ebony_horse.rules.geometry import SQUARES, Square
from ebony_horse.rules.pieces import EMPTY, Side
from ebony_horse.rules.position import (
    Phase,
    Position,
    arrange,
    cells_of,
    format_cells,
    parse_cells,
    with_letter,
)
from ebony_horse.text import Text
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App

# The last five put down what they name.
TOOLS = ("move", "flip", "check", "b", "B", "w", "W", EMPTY)


class Edit(Mode):
    """Whenever the figure is a valid position, it is also the start of `game`."""

    name = "edit"
    cells: str
    turn: Side
    phase: Phase
    checked: set[Square]

    def __init__(self, app: "App", position: Position, view: Side = Side.BLACK) -> None:
        super().__init__(app, Sitting(Game(position), view=view))
        self.tool = "move"
        self.typed: str | None = None  # the position's text while it is being typed
        self.fault: Text | None = None
        self._held: Square | None = None
        self._load(position)

    @classmethod
    def of(cls, mode: Mode) -> Self:
        return mode if isinstance(mode, cls) else cls(mode.app, mode.node.position, mode.sitting.view)

    @classmethod
    def from_data(cls, app: "App", data: Data) -> Self:
        mode = cls(app, Position.start(), Side(data.get("view")))
        rows, turn, phase, checked = str(data.get("figure")).split()
        mode.cells, mode.turn, mode.phase = parse_cells(rows), Side(turn), Phase(phase)
        mode.checked = {square for square in SQUARES if str(square) in checked}
        mode._validate()
        return mode

    def to_data(self) -> Data:
        return {"mode": self.name, "figure": self.position_text(), "view": self.sitting.view.value}

    def position_text(self) -> str:
        checked = ",".join(map(str, sorted(self.checked))) or "-"
        return f"{format_cells(self.cells)} {self.turn.value} {self.phase.value} {checked}"

    def status(self) -> Status:
        if self.fault:
            return Status(Keyed("editor.figure_only"), self.fault, tone="bad")
        tool = self.tool if self.tool in TOOLS[:3] else "remove" if self.tool == EMPTY else "place"
        return Status(Keyed("page.editor"), Keyed(f"editor.how_to_{tool}"), self.turn)

    def backdrop(self) -> Scene:
        return Scene(self.cells, self.sitting.view, tuple(sorted(self.checked)), held=self._held)

    def scene(self) -> Scene:
        return self.backdrop()

    def can_drag(self, square: Square) -> bool:
        return self.cells[square] != EMPTY

    def on_square(self, name: str) -> None:
        square = Square.parse(name)
        letter = self.cells[square]
        if self.tool == "move":
            (self.on_drop if self._held else self.on_lift)(name)
            return
        if self.tool == "check":
            self.checked ^= {square}
        else:
            self.cells = with_letter(
                self.cells, square, letter.swapcase() if self.tool == "flip" else self.tool
            )
        self._changed()

    def on_lift(self, name: str) -> None:
        square = Square.parse(name)
        self._held = square if self.cells[square] != EMPTY else None

    def on_drop(self, name: str) -> None:
        """Two pieces change places, so that none is lost by a slip."""
        held, self._held = self._held, None
        if held and name and name != str(held):
            target = Square.parse(name)
            self.cells = with_letter(
                with_letter(self.cells, held, self.cells[target]), target, self.cells[held]
            )
            self.phase = Phase.MOVE
            self._changed()

    def on_put_back(self, _: str) -> None:
        self._held = None

    def on_tool(self, tool: str) -> None:
        self.tool, self._held = tool, None

    def on_turn(self, side: str) -> None:
        self.turn = Side(side)
        self._changed()

    def on_phase(self, phase: str) -> None:
        self.phase = Phase(phase)
        self._changed()

    def on_preset(self, name: str) -> None:
        self._replaced = self.cells, self.turn, self.phase, self.checked
        self.app.notices.post(
            Notice(Keyed("editor.replaced"), False, "restore-figure", Keyed("study.restore"))
        )
        self._load(Position.start() if name == "start" else Position.quick_start())
        if name == "empty":
            self.cells = EMPTY * len(SQUARES)
        self._changed()

    def on_restore_figure(self, _: str) -> None:
        self.app.notices.withdraw("restore-figure")
        self.cells, self.turn, self.phase, self.checked = self._replaced
        self._changed()

    def on_type_position(self, text: str) -> None:
        try:
            self._load(Position.parse(text.replace("_", " ")))
            self._changed()
        except InvalidPositionError as error:
            self.fault = sentence(error)
        self.typed = text

    def on_play_from_here(self, _: str) -> None:
        self.app.open_dialog("new_game").origin = self.node

    def on_analyse(self, _: str) -> None:
        if not self.fault:
            self.app.enter(Analyse(self.app, self.sitting))
        self.app.dialog = None

    def _load(self, position: Position) -> None:
        self.cells, self.turn, self.phase = cells_of(position), position.turn, position.phase
        self.checked = set(position.checked)

    def _changed(self) -> None:
        self._held = self.typed = None
        self.checked = {square for square in self.checked if self.cells[square] != EMPTY}
        self._validate()
        self.app.remember()

    def _validate(self) -> None:
        try:
            position = arrange(self.cells, self.turn, self.phase, list(self.checked))
        except InvalidPositionError as error:
            self.fault = sentence(error)
        else:
            self.fault, self.sitting = None, Sitting(Game(position), view=self.sitting.view)
