import os
import subprocess
from contextlib import suppress

import pytest

from ebony_horse import Position
from ebony_horse.coach.puzzles import shipped
from tests.support import COMMAND

pty = pytest.importorskip("pty")

ENDING = next(puzzle for puzzle in shipped() if puzzle.turns == 3)
RECORD = f'[Position "{ENDING.position}"]\n{ENDING.move} *\n'.encode()


@pytest.mark.parametrize(
    "arguments",
    [
        ["perft", str(Position.quick_start()), "3"],
        ["analyse", str(ENDING.position)],
        ["review", "-"],
        ["match", "1", "2", "--pairs", "1"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_bar_shows_on_a_terminal_and_is_wiped_and_a_pipe_gets_none(arguments):
    piped = subprocess.run([*COMMAND, *arguments], input=RECORD, capture_output=True, check=True)
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*COMMAND, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=terminal
    ) as process:
        os.close(terminal)
        process.stdin.write(RECORD)
        process.stdin.close()
        shown = b""
        with os.fdopen(screen, "rb", buffering=0) as reader, suppress(OSError):  # Linux ends it with an error
            while chunk := reader.read(4096):
                shown += chunk
        assert process.stdout.read() == piped.stdout != b""
    assert piped.stderr == b""
    assert b"%|" in shown
    assert shown.endswith(b"  \r")
