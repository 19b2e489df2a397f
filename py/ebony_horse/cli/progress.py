"""A progress bar on standard error, if that is a terminal. It is wiped when the work ends."""

import os
import sys
from typing import NoReturn

from tqdm import tqdm

_WIDEST = 100
_SPARE_COLUMNS = 3  # if the echo of Ctrl+C wrapped the line, the bar could not be wiped
_LAYOUT = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"


def progress(task: str, total: int) -> "tqdm[NoReturn]":
    shown = sys.stderr is not None and sys.stderr.isatty()
    # Some terminals give their size as 0 by 0, and tqdm would then draw nothing.
    columns = os.get_terminal_size(sys.stderr.fileno()).columns if shown else 0
    width = min(_WIDEST, columns or 80) - _SPARE_COLUMNS
    return tqdm(
        desc=task, total=total, disable=not shown, leave=False, ncols=width, nrows=2, bar_format=_LAYOUT
    )
