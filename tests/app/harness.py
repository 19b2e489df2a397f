"""The app in a pretend browser: a clock that tests wind on, and the real engine as its worker."""

import itertools
import json

from ebony_horse.app.app import App
from ebony_horse.draw.markup import Element, in_language
from ebony_horse.engine.session import Session
from ebony_horse.views.page import page

_TICK = 0.05
_ids = itertools.count()
_microseconds = itertools.count()


class MemoryStorage(dict):
    blocked = full = False

    def names(self):
        self._check(self.blocked)
        return list(self)

    def read(self, name):
        self._check(self.blocked)
        return self.get(name)

    def write(self, name, text):
        self._check(self.blocked or self.full)
        self[name] = text

    def remove(self, name):
        self._check(self.blocked)
        self.pop(name, None)

    def _check(self, refused):
        if refused:
            raise OSError


class EngineWorker:
    def __init__(self, on_line, on_failure):
        self.on_line, self.fail = on_line, on_failure
        self.requests = []
        self.alive = True
        self._session = Session()
        self._answer = iter(())

    def send(self, request_id, commands):
        self.requests.append((request_id, commands))
        self._answer = iter(()) if commands == "stop" else self._session.run(commands)

    def end(self):
        self.alive = False

    def step(self):
        if self.alive and (line := next(self._answer, "")):
            self.on_line(self.requests[-1][0], line)


class Tab:
    """The platform, and a user who can only use what is on the screen."""

    def __init__(
        self, fragment="", storage=None, remembered=None, embedded=False, site="https://example.org/game/"
    ):
        self.site = site
        self.storage = MemoryStorage() if storage is None else storage
        self.workers, self.downloads, self.clipboard = [], {}, None
        self.fragment, self.state = fragment, remembered
        self._clock, self._timers = 1_798_000_000.0, []
        self.app = App(self, "en", embedded)
        self.app.visit(fragment, remembered)

    def now(self):
        return self._clock + next(_microseconds) / 1e6

    def new_id(self):
        return f"id{next(_ids)}"

    def later(self, seconds, callback):
        self._timers.append((self._clock + seconds, callback))

    def start_worker(self, on_line, on_failure):
        self.workers.append(EngineWorker(on_line, on_failure))
        return self.workers[-1]

    def remember(self, state, keep_link):
        self.state = json.loads(json.dumps(state))
        self.fragment = self.fragment if keep_link else ""

    def copy(self, text, done):
        self.clipboard = text
        done(True)

    def download(self, name, text):
        self.downloads[name] = text

    download_png = download

    def reload(self):
        return Tab(self.fragment, self.storage, self.state)

    def tick(self, seconds=_TICK):
        self._clock += seconds
        for worker in list(self.workers):
            worker.step()
        due = [timer for timer in self._timers if timer[0] <= self._clock]
        self._timers = [timer for timer in self._timers if timer[0] > self._clock]
        for _, callback in due:
            callback()

    def wait_for(self, condition):
        for _ in range(20_000):
            if condition():
                return
            self.tick()
        raise AssertionError(f"still waiting at: {self.words()}")

    def elements(self):
        """Those that can be used: an open dialog hides the rest."""
        everything = list(page(self.app).descendants())
        dialog = next((element for element in everything if element.tag == "dialog"), None)
        return list(dialog.descendants()) if dialog else everything

    def controls(self):
        found = (element.attributes for element in self.elements())
        return [
            (attributes["data-action"], attributes.get("data-value", ""))
            for attributes in found
            if "data-action" in attributes and "aria-disabled" not in attributes
        ]

    def press(self, action, value=""):
        assert (action, value) in self.controls()
        self.app.dispatch(action, value)

    def enter(self, action, value):
        assert any(element.attributes.get("data-change") == action for element in self.elements())
        self.app.dispatch(action, value)

    def open(self, dialog):
        self.press("open", "menu")
        self.press("open", dialog)

    def play(self, *moves):
        for move in map(str, moves):
            if move == "pass":
                self.press("pass")
            else:
                for square in move.removeprefix("*").split("-"):
                    self.press("square", square)

    @property
    def position(self):
        return self.app.mode.node.position

    def words(self, role=None):
        roots = [page(self.app)]
        if role:
            roots = [element for element in roots[0].descendants() if element.attributes.get("role") == role]
        return " ".join("".join(self._words(root)) for root in roots)

    def _words(self, element):
        for child in element.children:
            yield from (
                self._words(child) if isinstance(child, Element) else [in_language(child, self.app.language)]
            )
