"""Which picture goes on which card or portrait, as style rules."""

from alkort.table.cast import CAST, Mood
from tools.site.art.drawn import COURTS
from tools.site.art.suits import SIGNS

# Each pip's place, in hundredths across and down. Those below the middle stand on their heads.
_CORNERS = [(0, 0), (100, 0), (0, 100), (100, 100)]
_SIX = [*_CORNERS, (0, 50), (100, 50)]
PIPS = {
    "2": [(50, 0), (50, 100)],
    "3": [(50, 0), (50, 50), (50, 100)],
    "4": _CORNERS,
    "6": _SIX,
    "7": [*_SIX, (50, 25)],
    "8": [*_SIX, (50, 25), (50, 75)],
    "9": [*_CORNERS, (0, 33), (100, 33), (0, 67), (100, 67), (50, 50)],
}


def cards() -> str:
    suits = [
        f'.card[data-face$="{suit}"]{{--pip:url("art:suit-{suit}.svg");--down:url("art:suit-{suit}-down.svg")}}'
        for suit in SIGNS
    ]
    courts = [f'.card[data-face="{card}"]{{--court:url("art:court-{card}.svg")}}' for card in COURTS]
    return "\n".join([*suits, *courts, *map(_pips, PIPS)])


def portraits() -> str:
    people = [f'[data-portrait="{one.portrait}"]{{--bust:url("art:{one.portrait}.svg")}}' for one in CAST]
    moods = [
        f'[data-mood="{mood.value}"]{{--mood:{100 * place / (len(Mood) - 1)}%}}'
        for place, mood in enumerate(Mood)
    ]
    return "\n".join([*people, *moods])


def _pips(rank: str) -> str:
    images = ",".join("var(--down)" if down > 50 else "var(--pip)" for _across, down in PIPS[rank])
    places = ",".join(f"{across}% {down}%" for across, down in PIPS[rank])
    return f'.card[data-face^="{rank}"] .art{{background-image:{images};background-position:{places}}}'
