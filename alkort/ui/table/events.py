"""The big moments: the banner of a múkur or a stroka, and the end of a match."""

from alkort.rules import side_of
from alkort.table.narration.names import is_good_news, our_side, side_name
from alkort.table.narration.status import moment
from alkort.table.narration.story import best_moment
from alkort.table.scene import Phase, Scene
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.table import motion

ROUNDS_SHOWN = 12
FLAKES = 48


class Events:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._drawn: object = None

    def draw(self, scene: Scene, keeps_score: bool) -> None:
        """A lesson or a puzzle keeps no score, and so has no ending to celebrate."""
        words, is_ending = moment(scene), keeps_score and scene.phase is Phase.MATCH_OVER
        if (words, is_ending) == self._drawn:
            return
        self._drawn = words, is_ending
        banner, finale = dom.find(self._root, ".moment"), dom.find(self._root, ".finale")
        banner.hidden, finale.hidden = not words, not is_ending
        is_happy = False
        if words:
            is_happy = is_good_news(scene.players, side_of(scene.trick.head.seat))
            banner.classList.toggle("against", not is_happy)
            dom.fill(banner, {"b": words.headline, "span": words.detail})
        if is_ending:
            is_happy = is_good_news(scene.players, scene.results[-1].side)
            _tell(finale, scene)
        dom.set_attribute(self._root, "data-ending", is_ending and ("won" if is_happy else "lost"))
        flakes = range(FLAKES if is_happy and motion.is_wanted() else 0)
        dom.find(self._root, ".confetti").replaceChildren(*map(_flake, flakes))


def _tell(finale: Element, scene: Scene) -> None:
    ours = our_side(scene.players)
    side = scene.results[-1].side if ours is None else ours
    score = f"{scene.score[side]}–{scene.score[1 - side]}"
    dom.fill(finale, {".medal b": score, ".best-moment": best_moment(scene.results, side)})
    rounds = dom.find(finale, ".rounds")
    rounds.replaceChildren()
    for turn, result in enumerate(scene.results[-ROUNDS_SHOWN:]):
        scorer = dom.make("span", "sr-only", side_name(scene.players, result.side))
        token = dom.make("li", "", scorer, f"+{result.points}")
        token.dataset.side = result.side
        token.style.setProperty("--turn", str(turn))
        rounds.append(token)


def _flake(number: int) -> Element:
    """Spread by two steps that never fall into line, which looks more even than chance."""
    flake = dom.make("i")
    flake.style.setProperty("--across", f"{number * 61.8 % 100:.0f}")
    flake.style.setProperty("--lag", f"{number * 0.414 % 1:.2f}")
    return flake
