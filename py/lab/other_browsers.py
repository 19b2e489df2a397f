"""Plays a game online and another offline in Firefox and in WebKitGTK.

    xvfb-run -a python -m lab.other_browsers [firefox] [webkit]

Needs `geckodriver` and `WebKitWebDriver` on PATH; docs/hosting.md says where to get them.
"""

import shutil
import sys
from collections.abc import Callable

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from ebony_horse.site.assemble import build_site
from ebony_horse.site.files import Files
from ebony_horse.site.server import SiteServer
from lab.browser import serving
from lab.clicking import against_level, play_game

_PATIENCE_SECONDS = 120


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit() -> WebDriver:
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(_program("WebKitWebDriver")))


BROWSERS: dict[str, Callable[[], WebDriver]] = {"firefox": firefox, "webkit": webkit}


def _program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[-1]} is not on PATH")


def try_browser(driver: WebDriver, site: Files) -> None:
    name = "{browserName} {browserVersion}".format_map(driver.capabilities)
    driver.set_window_size(1280, 900)
    with serving(SiteServer(site)) as server:
        driver.get(server.url + against_level(1))
        print(f"{name}, online: {_play(driver)}", flush=True)
        _wait_for(driver, "data-offline")
    # A query that was never asked for can only be answered by the service worker. The first link
    # would only reopen the finished game.
    driver.get(f"{server.url}?offline{against_level(2)}")
    print(f"{name}, offline: {_play(driver)}", flush=True)


def _play(driver: WebDriver) -> str:
    def click(selector: str) -> None:
        # Like a person, this clicks whatever is drawn on top at that place.
        target = driver.find_element(By.CSS_SELECTOR, selector)
        webdriver.ActionChains(driver, duration=0).click(target).perform()

    final = play_game(click, changed=lambda shown: _wait_for(driver, "data-position", other_than=shown))
    return f"played to the end, {final}"


def _wait_for(driver: WebDriver, attribute: str, other_than: str = "") -> str:
    def value(_: WebDriver) -> str:
        script = f"return document.querySelector('[{attribute}]')?.getAttribute('{attribute}') ?? ''"
        found: str = driver.execute_script(script)
        return "" if found == other_than else found

    return WebDriverWait(driver, _PATIENCE_SECONDS, 0.05).until(value, f"{attribute} stays {other_than!r}")


def main(names: list[str]) -> None:
    if not set(names) <= BROWSERS.keys():
        sys.exit(__doc__)
    site = build_site()
    for name in names or BROWSERS:
        with BROWSERS[name]() as driver:
            try_browser(driver, site)


if __name__ == "__main__":
    main(sys.argv[1:])
