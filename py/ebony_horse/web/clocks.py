"""Keeps a running clock's text true, and touches nothing else."""

import time
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from ebony_horse.services.clocks import SECONDS_OF_HURRY, face


class Ticker:
    def __init__(self) -> None:
        self._timeout: Any = None
        self._tick = create_proxy(self.tick)

    def tick(self) -> None:
        """It calls itself again just after the next second has gone, for as long as a clock runs."""
        window.clearTimeout(self._timeout)
        if clock := document.querySelector("[data-runs-out-at]"):
            left = float(clock.dataset.runsOutAt) - time.time()
            clock.textContent = face(left, int(clock.dataset.byoyomi))
            clock.toggleAttribute("data-hurry", left <= SECONDS_OF_HURRY)
            self._timeout = window.setTimeout(self._tick, 1000 * (left % 1) + 10)
