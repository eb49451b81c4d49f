"""The page's kernel: used once it is there, and never needed."""

import json

from tests.bots.games import HASTY, HOUSES, fingerprint
from tests.browser.hosts import not_found
from tools.bench.play import run_python
from tools.paths import ROOT
from tools.testing.driver import Driver

GAMES = (ROOT / "tests/bots/games.py").read_text("utf-8").partition("if __name__")[0]
HAS_KERNEL = "from alkort.bots import kernel; kernel.available() is not None"


def wait_for_kernel(page):
    while not run_python(page, HAS_KERNEL):
        page.wait_for_timeout(50)


def answers(page, haste):
    page.wait_for_function("alkort.late.isWhole", polling=50)
    return json.loads(run_python(page, f"{GAMES}\njson.dumps(fingerprint(HOUSES[:2], {haste}))"))


def test_a_sandboxed_frame_gets_the_kernel_and_the_same_answers_as_cpython(page, site):
    page.set_content(f'<iframe sandbox="allow-scripts" src="{site}"></iframe>')
    frame = page.wait_for_selector("iframe").content_frame()
    Driver(frame).wait_for("menu")
    wait_for_kernel(frame)
    assert answers(frame, haste=10) == fingerprint(HOUSES[:2], haste=10)


def test_without_the_kernel_the_same_answers_come_and_it_is_asked_for_again(page, new_host, watch):
    watch.allow("404")
    host = new_host()
    host.faults = {"kernel-": not_found}
    Driver(page, host.url).open()
    assert answers(page, HASTY) == fingerprint(HOUSES[:2], HASTY)
    assert not run_python(page, HAS_KERNEL)
    host.faults = {}
    wait_for_kernel(page)
