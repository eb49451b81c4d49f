"""The link and the record of a match, or of any one of its rounds."""

from dataclasses import replace

from alkort.app.shell.app import App
from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.routes import Source, own_match
from alkort.app.shell.screen import Prompt, Screen, Sheet, Values
from alkort.match import TARGETS
from alkort.record.deals import finished_part, round_alone
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from alkort.table.record import record_of
from alkort.words import N_, _
from alkort.words.dates import file_date
from alkort.words.play import points, win_name


def open_share(app: App, source: Source, link: Link) -> Screen:
    if not (match := finished_part(link.seated.match)):
        wait = _("A link or a record shows every hand, so a round can be shared once it is over.")
        return Prompt(app, Sheet(_("Share"), (wait,)))
    # A series of deals, such as the same cards, is played as a match to a target that is out of reach.
    is_series = match.target == TARGETS[-1] and match.winner is None and source != own_match(link.seated.id)
    return Share(app, link._replace(seated=replace(link.seated, id="", match=match)), is_series)


class Share(Screen):
    name = N_("Share")
    template = "share/share"

    def __init__(self, app: App, link: Link, is_series: bool) -> None:
        super().__init__(app)
        self._link = link
        self._is_series = is_series

    def values(self) -> Values:
        seated, number = self._link.seated, int(self.picked.get("part", 0))
        part = replace(seated, match=round_alone(seated.match, number - 1)) if number else seated
        purpose, name = (Purpose.ROUND, f"round-{number}") if number else (Purpose.MATCH, "match")
        link = f"{self.app.page.address}#{fragment_of(self._link._replace(purpose=purpose, seated=part))}"
        text = record_of(part, has_target=bool(number) or not self._is_series)
        file_name = f"alkort-{file_date(self.app.clock.now())}-{name}.txt"
        return {
            "part": self.picker("part", _("What to share"), dict(enumerate(self._parts())), number),
            "link": Offer(_("Share the link"), link, is_main=True),
            "record": Offer(_("Save the record"), text, Way.DOWNLOAD, file_name),
        }

    def _parts(self) -> list[str]:
        """The whole, and then each round."""
        match, line = self._link.seated.match, _("Round {number}: {win}, {points}")
        whole = _("The match so far") if match.winner is None else _("The whole match")
        return [_("All the deals played") if self._is_series else whole] + [
            line.format(number=number, win=win_name(result), points=points(result.points))
            for number, played in enumerate(match.rounds, 1)
            if (result := played.result)
        ]
