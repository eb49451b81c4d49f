"""Several devices at one table, driven through the page's hooks. Use it under tools.testing.isolation."""

from collections.abc import Sequence

from tools.testing.driver import ROUND_ENDS, Driver, last_move
from tools.testing.isolation import is_isolated

_PATIENCE_POLLS = 1500

WRONG_CLOCK = """{
  const { now } = Date;
  Date.now = () => now() + %d * 1000;
}"""
"""A script for a page, to be given the seconds by which its clock is ahead."""


def invite(host: Driver, **parameters: object) -> str:
    """Open a table, and return its link."""
    assert is_isolated()
    host.open(**parameters)
    host.page.click('[data-open="together"]')
    host.press("invite")
    return str(host.page.text_content("[data-invite]"))


def join(guest: Driver, link: str, name: str = "") -> None:
    assert is_isolated()
    guest.page.goto(link)
    guest.page.fill('.lobby [name="name0"]', name)
    guest.press("join")


def next_to_move(devices: Sequence[Driver]) -> Driver | None:
    """Waits for somebody's turn. None once the round is over on every device."""
    for _ in range(_PATIENCE_POLLS):
        states = [device.state for device in devices]
        if "your-turn" in states:
            return devices[states.index("your-turn")]
        if all(state in ROUND_ENDS for state in states):
            return None
        if "error" in states:
            break
        devices[0].page.wait_for_timeout(60)
    raise AssertionError(f"The table is stuck, in {states}.")


def play(devices: Sequence[Driver], moves: int = 99, thought_ms: int = 0) -> None:
    """Make so many moves, or finish the round."""
    for _ in range(moves):
        if not (device := next_to_move(devices)):
            return
        device.page.wait_for_timeout(thought_ms)
        # A click through the DOM spares the wait for a card to come to rest.
        device.page.dispatch_event(f'button[data-move="{last_move(device.legal_moves())}"]', "click")
