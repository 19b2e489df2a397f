"""Stepping through a record, and editing its names, comments and variations."""

from itertools import takewhile
from typing import TYPE_CHECKING, Self

from ebony_horse.app.modes.base import Browsing, Mode, sitting_from
from ebony_horse.app.narration import Status, narrate, news, result_status, turn_status
from ebony_horse.app.notices import Notice
from ebony_horse.app.players import LEVEL_TAGS, NAME_TAGS
from ebony_horse.app.sitting import Sitting
from ebony_horse.links.link import Link
from ebony_horse.records.limits import MAX_VARIATION_DEPTH
from ebony_horse.rules.game import Node
from ebony_horse.rules.moves import Move
from ebony_horse.rules.pieces import Side
from ebony_horse.text.keyed import Keyed

if TYPE_CHECKING:
    from ebony_horse.app.app import App


class Replay(Browsing):
    name = "replay"
    default_ply = 0

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        self.companions: list[Sitting] = []  # all the games of the file that this one came from
        self._deleted: tuple[Node, int] | None = None

    @classmethod
    def from_link(cls, app: "App", link: Link) -> Self:
        return cls(app, _with_no_computer(sitting_from(link, cls.default_ply)))

    @property
    def in_variation(self) -> bool:
        return any(self.node.path())

    def status(self) -> Status:
        outcome = self.game.outcome if self.node is self.game.end else None
        status = result_status(outcome) if outcome else turn_status(self.node)
        if comment := "\n".join(filter(None, (self.node.preface, self.node.comment))):
            return status._replace(detail=comment)
        if status.tone == "calm" and self.node.children:
            return status._replace(
                detail=news(self.node) or narrate(self.node) or Keyed("study.step_through")
            )
        return status

    def play(self, move: Move) -> None:
        known = any(child.move == move for child in self.node.children)
        # A deeper tree could be saved but never read again. Promoting may add one level more.
        if not known and sum(map(bool, self.node.path())) >= MAX_VARIATION_DEPTH - 1:
            self.app.notices.post(Notice(Keyed("study.too_deep")))
            return
        self.interrupt()
        self._step_off_resignation()
        self.advance(move)
        if not known:
            self.edited()
        self.resume()

    def edited(self) -> None:
        self.app.notices.withdraw("restore-move")
        self.app.save()

    def on_comment(self, text: str) -> None:
        self.node.comment = text
        self.app.save()

    def on_preface(self, text: str) -> None:
        self.node.preface = text
        self.app.save()

    def on_name_black(self, name: str) -> None:
        self._rename(Side.BLACK, name)

    def on_name_white(self, name: str) -> None:
        self._rename(Side.WHITE, name)

    def on_promote(self, _: str) -> None:
        self.node.promote()
        self.edited()

    def on_delete_move(self, _: str) -> None:
        node = self.node
        if node.parent:
            self._deleted = node, node.parent.children.index(node)
            self.browse(node.parent)
            node.remove()
            self.edited()
            deleted = Keyed("study.deleted", move=node.notation())
            self.app.notices.post(Notice(deleted, False, "restore-move", Keyed("study.restore")))

    def on_restore_move(self, _: str) -> None:
        if self._deleted:
            (node, index), self._deleted = self._deleted, None
            if node.parent:
                node.parent.children.insert(index, node)
            self.browse(node)
            self.edited()

    def on_main_line(self, _: str) -> None:
        self.browse(self.game.follow([*takewhile(lambda index: index == 0, self.node.path())]))

    def on_keep(self, _: str) -> None:
        self.app.save()
        self.app.notices.post(Notice(Keyed("study.kept"), urgent=False))

    def on_play_from_here(self, _: str) -> None:
        self.app.open_dialog("new_game").origin = self.node

    def on_choose_game(self, _: str) -> None:
        self.app.open_dialog("import_games").games = self.companions

    def _step_off_resignation(self) -> None:
        """Moves after a resignation go in a variation that repeats the last one, and leave the result be."""
        end = self.game.end
        if not (end.ending and self.node is end):
            return
        if end.parent and end.move:
            twins = (other for other in end.parent.children[1:] if other.move == end.move)
            self.sitting.cursor = next(twins, None) or end.parent.add(end.move)
        else:
            end.ending = None

    def _rename(self, side: Side, name: str) -> None:
        self.game.tags[NAME_TAGS[side]] = name
        if not name:
            del self.game.tags[NAME_TAGS[side]]
        self.app.save()


def sitting_to_study(mode: Mode) -> Sitting:
    """A played game is copied, so that trying moves cannot change its course or the score."""
    if isinstance(mode, Replay):
        return mode.sitting
    return _with_no_computer(mode.sitting.copy())


def _with_no_computer(sitting: Sitting) -> Sitting:
    """The names stay, but it is no longer a game of this player's against a level."""
    for tag in LEVEL_TAGS.values():
        sitting.game.tags.pop(tag, None)
    return sitting
