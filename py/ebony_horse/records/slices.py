"""Long work as a generator, so that a page can show its progress and go on answering."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

Result = TypeVar("Result")
# Yields the fraction done after every few milliseconds of work, and returns the result.
Gradual: TypeAlias = Generator[float, None, Result]


def at_once(work: Gradual[Result]) -> Result:
    try:
        while True:
            next(work)
    except StopIteration as finished:
        return cast(Result, finished.value)
