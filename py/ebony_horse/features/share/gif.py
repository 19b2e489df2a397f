"""A GIF in the making. It goes on only while somebody asks for its timer, so dropping it cancels it."""

from collections.abc import Callable
from itertools import islice

from ebony_horse.draw.film import Film
from ebony_horse.services.ports import Platform
from ebony_horse.services.timers import Timer

_FRAMES_A_BATCH = 16


class GifMaking:
    def __init__(self, film: Film, name: str, platform: Platform, done: Callable[[bool], None]) -> None:
        self.name = name
        self._frames = iter(film)
        self._length = len(film)
        self._added = 0
        self._is_busy = False
        self._has_failed = False
        self._gif = platform.new_gif(film.width, film.height, film.swatch())
        self._done = done

    @property
    def fraction(self) -> float:
        return self._added / self._length

    def timer(self) -> Timer | None:
        return None if self._is_busy else Timer(0, self._go_on)

    def _go_on(self) -> None:
        if self._has_failed:
            self._done(False)
        elif batch := list(islice(self._frames, _FRAMES_A_BATCH)):
            self._is_busy = True
            self._gif.add(batch, self._hear_added)
        else:
            self._gif.save(self.name)
            self._done(True)

    def _hear_added(self, added: bool) -> None:
        self._is_busy, self._has_failed = False, not added
        self._added = min(self._length, self._added + _FRAMES_A_BATCH)
