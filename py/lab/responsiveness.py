"""Times how soon the page answers a click while the computer thinks, and how soon a search stops.

python -m lab.responsiveness
"""

import random
from statistics import median

from playwright.sync_api import Page

from ebony_horse import Position, Side
from lab.browser import BrowserEngine, game_page
from lab.clicking import selectors

# Until the new state is in the DOM and laid out; the next frame shows it.
_TIMED_CLICK = """selector => {
    const start = performance.now();
    document.querySelector(selector).click();
    document.body.getBoundingClientRect();
    return performance.now() - start;
}"""
_SEARCHES = 30


def click_times(page: Page) -> dict[str, list[float]]:
    """Milliseconds, through a game of random moves against level 8."""
    times: dict[str, list[float]] = {"Picking up a piece": [], "Moving": [], "A click while it thinks": []}
    rng = random.Random(1)
    page.evaluate(
        "link => location.hash = link", f"position={Position.quick_start()}&white=8".replace(" ", "_")
    )
    page.wait_for_selector('[data-position*=" move "]')
    while True:
        shown = page.locator("main:not(:has(.busy)) [data-position]").get_attribute("data-position")
        position = Position.parse(shown or "")
        if position.winner:
            return times
        for label, selector in zip(times, selectors(str(rng.choice(position.legal_moves()))), strict=False):
            times[label].append(page.evaluate(_TIMED_CLICK, selector))
        page.wait_for_timeout(100)
        if (
            page.locator(f'[data-position*=" {Side.WHITE.value} "]').count()
            and page.locator(".draggable").count()
        ):
            times["A click while it thinks"].append(page.evaluate(_TIMED_CLICK, ".draggable"))
            page.keyboard.press("Escape")


def stop_times(page: Page) -> list[float]:
    """Milliseconds from interrupting a search at a random moment to the worker's next answer."""
    engine, rng, times = BrowserEngine(page), random.Random(1), []
    for search in range(_SEARCHES):
        position = Position.quick_start() if search % 2 else Position.start()
        engine.run(f"isready\nposition {position}\ngo movetime 60000", until="readyok")
        page.wait_for_timeout(rng.uniform(20, 600))
        times.append(1000 * engine.run("isready", until="readyok")[1])
    return times


def main() -> None:
    with game_page() as page:
        results = click_times(page) | {"Stopping a search": stop_times(page)}
    print(f"{'Milliseconds':26}{'Median':>8}{'Longest':>8}{'Count':>8}")
    for label, times in results.items():
        print(f"{label:26}{median(times):8.0f}{max(times):8.0f}{len(times):8}")


if __name__ == "__main__":
    main()
