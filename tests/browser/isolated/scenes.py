"""Real browsers, real WebRTC and a real relay. tests/browser/test_together.py runs these, isolated."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import NO_PICTURES, QUICK_START
from tests.browser.looks import layout_faults
from tools.site import relays
from tools.testing import chromium, company, isolation
from tools.testing.driver import Driver

ODD_NAME = "<img src=x> Þóra"

WATCH_PHONE = """window.connections = 0;
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(settings) { super(settings); connections++; }
};
navigator.wakeLock.request = async () => {
  window.askedInTap ??= window.event?.type === "click";
  return { release() {} };
};"""


@pytest.fixture(scope="session")
def site_folder():
    return Path(os.environ["ALKORT_BUILT_SITE"])


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright, QUICK_START, NO_PICTURES, *isolation.CHROMIUM_FLAGS)


@pytest.fixture
def running():
    with ExitStack() as running:
        yield running


@pytest.fixture
def new_device(new_context, site):
    def make(script="", **options):
        page = new_context(permissions=isolation.PERMISSIONS, **options).new_page()
        page.add_init_script(script)
        device = Driver(page, site)
        device.sockets = []
        page.on("websocket", lambda socket: device.sockets.append(socket.url))
        return device

    return make


def test_a_match_outlasts_reloads(new_device, running):
    events = running.enter_context(isolation.relay())
    devices = host, thora, bjorn = new_device(WATCH_PHONE), new_device(WATCH_PHONE, locale="is"), new_device()
    link = company.invite(host, target=6, seed="vinir", reveal="partner")
    thora.page.goto(link)
    thora.page.wait_for_selector('[data-action="join"]')
    assert not thora.sockets
    assert not thora.page.evaluate("'alkortTogether' in window")
    company.join(thora, link, ODD_NAME)
    expect(host.page.locator(".lobby .sides")).to_contain_text(ODD_NAME)
    assert [device.page.evaluate("askedInTap") for device in (host, thora)] == [True, True]
    company.join(bjorn, link)
    expect(host.page.locator('.lobby [data-presence="here"]')).to_have_count(3)
    for device in (host, thora):
        assert layout_faults(device.page, [(320, 480), (667, 331), (800, 600)], may_scroll=True) == {}
    host.press("begin")

    company.play(devices, 7)
    company.next_to_move(devices)
    hands = [device.hand() for device in devices]
    assert len({card for hand in hands for card in hand}) == sum(map(len, hands)) > 20
    for device in (thora, host):
        device.page.reload()
        device.page.wait_for_selector("button[data-move]")
        company.next_to_move(devices)
    assert [device.hand() for device in devices] == hands
    assert [device.page.title().startswith("●") for device in devices] == [
        device.state == "your-turn" for device in devices
    ]

    company.play(devices, 6)
    events.clear()
    company.play(devices)
    assert len(events) < 10  # The rest went directly.
    assert len({device.scores() for device in devices}) == 1
    bjorn.press("review")
    host.press("continue")
    thora.press("continue")
    expect(host.page.locator(".sheet")).to_contain_text("Not ready yet: Player 2.")
    bjorn.page.close()
    host.press("stand-in")
    assert company.next_to_move([host, thora])
    assert set(host.sockets + thora.sockets) == {isolation.BUILD_SETTINGS["ALKORT_RELAYS"] + "/"}


def test_the_relay_carries_a_match_without_webrtc(new_device, running, watch, capsys):
    watch.allow("WebSocket connection")
    running.enter_context(isolation.relay())
    host = new_device(WATCH_PHONE + company.WRONG_CLOCK % -7200)
    guest = new_device("delete window.RTCPeerConnection;" + company.WRONG_CLOCK % 600)
    late = new_device(WATCH_PHONE)
    link = company.invite(host, seed="vinir")
    company.join(guest, link)
    expect(host.page.locator('.lobby [data-presence="here"]')).to_have_count(2)
    host.press("begin")
    company.play([host, guest], 2)

    running.close()
    company.join(late, link)
    expect(late.page.locator(".obstacle")).to_contain_text("No relay can be reached")
    running.enter_context(isolation.relay())
    expect(late.page.locator(".obstacle")).to_contain_text("You have asked for a seat")
    assert [device.page.evaluate("connections") for device in (host, late)] == [0, 0]
    host.press("answer")
    host.press("give-seat")
    late.page.wait_for_selector("button[data-move]")

    running.enter_context(isolation.relay(7448, proof_of_work=28))
    assert relays.main([f"ws://127.0.0.1:{port}" for port in (7447, 7448, 7449)]) == 1
    works, refuses, is_down, _total = capsys.readouterr().out.splitlines()
    assert works.startswith("ok ")
    assert "refuses (pow" in refuses
    assert "can't be reached" in is_down
