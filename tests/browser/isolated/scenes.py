"""Real browsers, real WebRTC and a real relay. tests/browser/test_together.py runs these, isolated."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUICK_START
from tools.testing import chromium, company, isolation
from tools.testing.driver import Driver

ODD_NAME = "<img src=x> Þóra"

# With no TURN server, this leaves WebRTC no way through.
NO_ROUTE = """window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) { super({ ...settings, iceTransportPolicy: "relay" }); }
}"""
NO_RELAY = """Object.defineProperty(navigator, "onLine", { value: true });
    window.WebSocket = class extends WebSocket { constructor(url) { super(url); this.close(); } }"""


@pytest.fixture(scope="session")
def site_folder():
    return Path(os.environ["ALKORT_BUILT_SITE"])


@pytest.fixture(scope="session")
def browser(playwright):
    with isolation.relay():
        yield chromium.launch(playwright, QUICK_START, *isolation.CHROMIUM_FLAGS)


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


def test_a_match_outlasts_reloads(new_device):
    devices = host, thora, bjorn = new_device(), new_device(locale="is"), new_device()
    link = company.invite(host, target=6, seed="vinir", reveal="partner")
    thora.page.goto(link)
    thora.page.wait_for_selector('[data-action="join"]')
    assert not thora.sockets
    assert not thora.page.evaluate("'alkortTogether' in window")
    company.join(thora, link, ODD_NAME)
    expect(host.page.locator(".lobby .sides")).to_contain_text(ODD_NAME)
    company.join(bjorn, link)
    expect(host.page.locator('.lobby [data-presence="here"]')).to_have_count(3)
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

    company.play(devices)
    assert len({device.scores() for device in devices}) == 1
    bjorn.press("review")
    host.press("continue")
    thora.press("continue")
    expect(host.page.locator(".sheet")).to_contain_text("Not ready yet: Player 2.")
    bjorn.page.close()
    host.press("stand-in")
    assert company.next_to_move([host, thora])
    assert set(host.sockets + thora.sockets) == {isolation.BUILD_SETTINGS["ALKORT_RELAYS"] + "/"}


def test_each_failure_is_explained(new_device, site):
    host = new_device()
    link = company.invite(host, players=2)
    cases = [
        (NO_ROUTE, link, "Your networks can’t connect"),
        (NO_RELAY, link, "No relay can be reached"),
        ("", f"{site}#table-{'0' * 32}", "The host is not there"),
        ("delete window.RTCPeerConnection", link, "This page is not allowed to connect"),
    ]
    # Another guest knows the invitation too, and may be in the room. Without its key they are not the host.
    host.page.evaluate(
        """(invitation) => {
            window.heard = [];
            new alkortTogether.Line("ab".repeat(32), invitation, (event) => heard.push(event));
        }""",
        "0" * 32,
    )
    guests = [new_device(script) for script, _address, _message in cases]
    for guest, (_script, address, _message) in zip(guests, cases, strict=True):
        company.join(guest, address)
    for guest, (_script, _address, message) in zip(guests, cases, strict=True):
        expect(guest.page.locator(".obstacle")).to_contain_text(message)
    assert host.page.evaluate("heard") == ["opened"]
