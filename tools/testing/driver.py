"""Plays the game in a Playwright page as a person would, through the page's public hooks."""

from collections.abc import Callable, Sequence
from urllib.parse import urlencode

from playwright.sync_api import Frame, Page

LEGAL_MOVES = 'button[data-move]:not([aria-disabled="true"])'
IN_REACH = ":is(dialog[open], body:not(:has(dialog[open])))"
ROUND_ENDS = ("round-over", "match-over")
PLAYER_IS_NEEDED = ("your-turn", *ROUND_ENDS)

_MAKE_MOVE = """async (move) => {
    const find = () => document.querySelector(`button[data-move="${move}"]:not([aria-disabled="true"])`);
    find().click();
    while (find()) await new Promise((resolve) => setTimeout(resolve, 5));
}"""

Chooser = Callable[[Sequence[str]], str]


def last_move(moves: Sequence[str]) -> str:
    """Declines the exchange, and otherwise plays the last card that it may."""
    return "pass" if "pass" in moves else moves[-1]


class Driver:
    """`page` may be a frame. `url` is the site's address."""

    def __init__(self, page: Page | Frame, url: str = "") -> None:
        self.page = page
        self.url = url

    def visit(self, **parameters: object) -> None:
        """Go to the game's address and wait for nothing more. The pace is instant unless given."""
        self.go_to(f"?{urlencode({'pace': 'instant', **parameters})}")

    def go_to(self, path: str) -> None:
        """Go to an address within the site."""
        self.page.goto(self.url + path)

    def open(self, **parameters: object) -> str:
        """Visit, and wait for Python. Returns the state: the menu, or a resumed match's."""
        self.visit(**parameters)
        return self.wait_for("menu", *PLAYER_IS_NEEDED)

    def start(self, **parameters: object) -> str:
        """Visit, press Play, and wait for the player's first turn."""
        self.visit(**parameters)
        return self.press_play()

    def press_play(self) -> str:
        self.press("start")
        return self.wait_for(*PLAYER_IS_NEEDED)

    def press(self, action: str) -> None:
        self.page.locator(f'{IN_REACH} [data-action="{action}"]:visible').first.click()

    @property
    def state(self) -> str | None:
        state: str | None = self.page.evaluate("document.body?.dataset.state")
        return state

    def wait_for(self, *states: str) -> str:
        """Wait for one of the states and return it. An unexpected `error` fails at once."""
        reached = self.page.wait_for_function(
            "states => states.find(state => state === document.body?.dataset.state)",
            arg=[*states, "error"],
            polling=20,  # By a timer, since a frame that is scrolled out of sight gets no animation frames.
        ).json_value()
        if reached not in states:
            raise AssertionError(f"The page shows an error: {self.page.inner_text('body')}")
        return str(reached)

    def legal_moves(self) -> list[str]:
        return self._values(LEGAL_MOVES, "move")

    def hand(self) -> list[str]:
        """Every move on show, legal or not."""
        return self._values("button[data-move]", "move")

    def cards(self) -> list[str]:
        """Every card that is face up."""
        return self._values("[data-card]", "card")

    def scores(self) -> tuple[int, int]:
        ours, theirs = (self.page.locator(f'[data-score="{side}"]').first.text_content() for side in (0, 1))
        return int(ours or ""), int(theirs or "")

    def move(self, move: str) -> str:
        """Make a move, and wait until the player is needed again."""
        button = f'button[data-move="{move}"]'
        self.page.click(button)
        self.page.wait_for_selector(button, state="hidden")
        return self.wait_for(*PLAYER_IS_NEEDED)

    def play_round(self, choose: Chooser = last_move) -> str:
        """Play to the end of the round. Returns `round-over` or `match-over`.

        It clicks through the DOM, in half the time of a mouse that waits for each card to come to rest.
        """
        state = self.wait_for(*PLAYER_IS_NEEDED)
        while state == "your-turn":
            self.page.evaluate(_MAKE_MOVE, choose(self.legal_moves()))
            state = self.wait_for(*PLAYER_IS_NEEDED)
        return state

    def next_round(self) -> str:
        self.press("continue")
        return self.wait_for("your-turn")

    def play_match(self, choose: Chooser = last_move) -> tuple[int, int]:
        """Play to the end of the match, and return the scores."""
        while self.play_round(choose) == "round-over":
            self.next_round()
        return self.scores()

    def _values(self, selector: str, key: str) -> list[str]:
        return list(
            self.page.eval_on_selector_all(selector, "(all, key) => all.map(one => one.dataset[key])", key)
        )
