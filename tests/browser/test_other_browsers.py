"""A round in Firefox and in WebKit, if installed. Playwright cannot drive Debian's, so Selenium does."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.testing.driver import LEGAL_MOVES, PLAYER_IS_NEEDED, ROUND_ENDS

PATIENCE_SECONDS = 120
IS_SHOWN = "return document.querySelector(arguments[0])?.offsetParent != null"


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on PATH")


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


@pytest.fixture
def webkit():
    driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(
        [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24"], stdout=subprocess.PIPE
    ) as screen:
        try:
            display = {"DISPLAY": f":{int(screen.stdout.readline())}"}
            with webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(driver, env=os.environ | display)
            ) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_round_can_be_played_in(name, request, site):
    browser = request.getfixturevalue(name)
    wait = WebDriverWait(browser, PATIENCE_SECONDS, poll_frequency=0.05)

    def settled_state(_):
        state = browser.execute_script("return document.body.dataset.state")
        return state in (*PLAYER_IS_NEEDED, "error") and state

    browser.get(f"{site}?pace=instant&seed=elsewhere&level=expert")
    browser.find_element(By.CSS_SELECTOR, '[data-action="start"]').click()
    while (state := wait.until(settled_state)) == "your-turn":
        button = browser.find_elements(By.CSS_SELECTOR, LEGAL_MOVES)[-1]
        made = f'[data-move="{button.get_attribute("data-move")}"]'
        button.click()
        wait.until(lambda _, made=made: not browser.execute_script(IS_SHOWN, made))
    assert state in ROUND_ENDS, browser.find_element(By.TAG_NAME, "body").text

    browser.refresh()
    wait.until(settled_state)
    browser.back()
    assert wait.until(lambda _: browser.execute_script("return document.body.dataset.state === 'menu'"))
