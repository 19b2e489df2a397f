"""Quiet tones: a rising ping for each reflection, a knock on landing, and a chime for a check."""

from functools import cache
from typing import Any

from pyscript import window

from ebony_horse.board.cursor import Motion
from ebony_horse.web.motion import duration_ms, reflection_times_ms

_VOLUME = 0.07


def play(motion: Motion) -> None:
    if not hasattr(window, "AudioContext"):
        return
    _context().resume()  # browsers keep it suspended until the player has touched the page
    landing = duration_ms(motion.flight) / 1000 if motion.flight else 0
    for count, time in enumerate(reflection_times_ms(motion.flight) if motion.flight else []):
        _tone(880 * 1.125**count, time / 1000, 0.25)
    _tone(220 if motion.flight else 330, landing, 0.12)
    if motion.check:
        _tone(587, landing + 0.1, 0.3)


@cache
def _context() -> Any:
    return window.AudioContext.new()


def _tone(hertz: float, delay: float, seconds: float) -> None:
    context = _context()
    start = context.currentTime + delay
    oscillator, envelope = context.createOscillator(), context.createGain()
    oscillator.frequency.value = hertz
    envelope.gain.setValueAtTime(_VOLUME, start)
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds)
    oscillator.connect(envelope).connect(context.destination)
    oscillator.start(start)
    oscillator.stop(start + seconds)
