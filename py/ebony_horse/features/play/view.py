"""The status and the controls of a game."""

from functools import partial

from ebony_horse.board import words as board_words
from ebony_horse.board.cursor import is_flipping
from ebony_horse.board.moves import move_entry, move_list, players, steps, turn_board
from ebony_horse.board.narration import Status, narrate, news, result_status, turn_status
from ebony_horse.board.screen import Panel
from ebony_horse.draw.markup import Child, element
from ebony_horse.features.play import words
from ebony_horse.features.play.play import Play, Turn
from ebony_horse.rules.game import Outcome
from ebony_horse.rules.pieces import Side, side_name
from ebony_horse.rules.position import Phase
from ebony_horse.services.engine import Engine
from ebony_horse.text import Text
from ebony_horse.ui import icons
from ebony_horse.ui import words as ui_words
from ebony_horse.ui.controls import button, row, tool


def panel(play: Play, engine: Engine) -> Panel:
    navigator, cursor = play.navigator, play.cursor
    more = [
        button(words.SEND_LINK, navigator.share, icons.SHARE, style="primary") if play.owes_link else None,
        players(cursor.game),
        move_list(cursor),
        element("div", steps(cursor), turn_board(cursor), class_="steps"),
        move_entry(play.hand),
        row(
            button(ui_words.NEW_GAME, navigator.new_game, icons.NEW),
            button(ui_words.SHARE, navigator.share, icons.SHARE),
        ),
    ]
    return Panel(_status(play, engine), _controls(play, engine), more)


def _status(play: Play, engine: Engine) -> Status:
    node, here = play.cursor.node, play.match.here
    side = node.position.turn
    if node.outcome:
        return _result(node.outcome, here)
    if not play.is_latest:
        return turn_status(node)._replace(detail=words.BROWSING if side in here else words.BROWSING_ONLY)
    if play.turn.resigning:
        return Status(words.RESIGN_QUESTION, words.RESULT_STANDS)
    if play.level_to_move and engine.stalled:
        return Status(words.STALLED, None, side, "bad")
    if play.level_to_move:
        headline = words.thinking(side_name(side)) if engine.ready else words.WAKING
        return Status(headline, news(node) or narrate(node), side, "busy")
    status = turn_status(node, yours=len(here) == 1)
    return status._replace(detail=_hint(play.turn)) if play.turn.hints_asked else status


def _result(outcome: Outcome, here: list[Side]) -> Status:
    status = result_status(outcome)
    if here == [outcome.winner]:
        return status._replace(headline=words.YOU_WIN)
    return status._replace(tone="lost") if here == [outcome.winner.opponent] else status


def _hint(turn: Turn) -> Text:
    move = turn.engine_move
    if not move:
        return words.HINT_COMING
    if not move.origin:
        return words.HINT_PASS
    if not move.target:
        return words.hint_flip(move.origin)
    return (
        words.hint_flight(move.origin, move.target) if turn.hints_asked > 1 else words.hint_piece(move.origin)
    )


def _controls(play: Play, engine: Engine) -> Child:
    node = play.cursor.node
    undo = tool(words.UNDO, play.undo if node.parent or node.ending else None, icons.UNDO)
    if node.outcome:
        review = (
            None if play.navigator.embedded else tool(ui_words.REVIEW, play.navigator.review, icons.REVIEW)
        )
        return [button(words.REMATCH, play.rematch, style="primary"), review, undo]
    if not play.is_latest:
        return [_pass(play), button(words.TO_LATEST, play.cursor.last, icons.LAST, style="primary"), undo]
    if play.turn.resigning:
        return [
            button(words.RESIGN, play.resign, icons.RESIGN, style="danger"),
            button(words.PLAY_ON, partial(play.consider_resigning, False), style="primary"),
        ]
    return [
        button(ui_words.RETRY, engine.try_again, style="primary") if engine.stalled else _pass(play),
        undo,
        tool(words.HINT, None if play.reason_to_wait() else play.hint, icons.HINT),
        tool(words.RESIGN, partial(play.consider_resigning, True) if play.match.here else None, icons.RESIGN),
    ]


def _pass(play: Play) -> Child:
    node = play.cursor.node
    if not is_flipping(node):
        return None
    label = board_words.PASS_AND_START if node.position.phase is Phase.PASSED else board_words.PASS
    return button(label, None if play.reason_to_wait() else play.hand.pass_turn, style="primary", hook="pass")
