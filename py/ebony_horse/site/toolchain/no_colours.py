"""Stands in for `_colorize`, whose themes take 0.1 s to build at every start. Only `traceback` uses it."""


class _Plain:
    def __getattr__(self, colour: str) -> str:
        return ""


class _Theme:
    traceback = _Plain()


def can_colorize(**options: object) -> bool:
    return False


def get_theme(**options: object) -> _Theme:
    return _Theme()
