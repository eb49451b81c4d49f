"""A bot of one's own in its worker, under the content policy and the service worker."""

import pytest
from playwright.sync_api import expect

from alkort.cli import bot_site
from alkort.cli.bot_site import BotServer
from alkort.cli.bot_source import BROWSER_MODULES
from alkort.cli.command import main
from tests.browser.hosts import wait_until_stored
from tools.testing.driver import Driver

WORKING = f"""import sys, {", ".join(BROWSER_MODULES)}
from alkort.bots import choose as house, kernel
assert kernel.from_page or sys.platform != "emscripten"
def choose(view):
    return random.choice([house(view, "master"), *view.legal_moves()])
"""
BOT_LEADS = "haust"
FAULT = ".bot-trouble [role=alert]"


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow")


def test_an_exported_bot_is_offered_first_and_plays_offline(page, new_host, site_folder, tmp_path):
    (bot := tmp_path / "dice.py").write_text(WORKING)
    assert main(["export", str(tmp_path / "site"), "--site", str(site_folder), "--bot", str(bot)]) == 0
    host = new_host(tmp_path / "site", prefix="/class/alkort/")
    game = Driver(page, host.url)
    game.open(level="club")
    expect(page.locator(".terms")).not_to_contain_text("dice", use_inner_text=True)
    wait_until_stored(page)
    host.is_gone = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    game.start(players=2, target=1)
    expect(page.locator("#stage")).to_contain_text("dice")
    assert game.play_round() == "match-over"


def test_a_served_bot_that_hangs_is_stopped_and_is_read_again_on_a_reload(
    page, watch, site_folder, tmp_path, monkeypatch
):
    monkeypatch.setattr(bot_site, "TIME_LIMIT_S", 1)
    (bot := tmp_path / "stuck.py").write_text("def choose(view):\n    while True: pass")
    with BotServer(bot, site_folder).running() as server:
        watch.allow_origin(server.url)
        game = Driver(page, server.url)
        game.visit(players=2, seed=BOT_LEADS)
        game.press("start")
        expect(page.locator(FAULT)).to_contain_text("stuck.py, line 2: It had not returned")
        wait_until_stored(page)

        # No interrupt reaches this loop, so its worker has to be ended.
        bot.write_text("import itertools\n\ndef choose(view):\n    sum(itertools.count())")
        page.reload()
        expect(page.locator(FAULT)).to_contain_text("stuck.py, line 3: It had not returned")
        game.press("take-over")
        game.wait_for("your-turn")
        page.close()  # Before its server, from which it may still be fetching.
