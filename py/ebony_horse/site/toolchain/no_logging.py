"""Stands in for `logging`, which asyncio and charset-normalizer set up and a page never reads."""

DEBUG, INFO = 10, 20


class _Silent:
    """A logger, a handler or a formatter, whose every method does nothing."""

    def __init__(self, *arguments: object) -> None:
        pass

    def __getattr__(self, method: str) -> object:
        return lambda *arguments, **options: None


getLogger = Formatter = NullHandler = StreamHandler = _Silent  # noqa: N816
