"""Stands in for a module of Python's library that is imported in the browser, but never used there."""

__all__ = ()


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)

    # A class, since some of these names are inherited from.
    class LeftOut:
        def __init__(self, *arguments: object, **options: object) -> None:
            raise NotImplementedError(f"{__name__}.{name} is left out of this site's Python")

    return LeftOut
