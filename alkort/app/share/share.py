"""The link and the record of a match, or of any one of its rounds."""

from dataclasses import replace
from typing import NamedTuple

from alkort import record
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Prompt, Screen, Sheet
from alkort.record.deals import finished_part, round_alone
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from alkort.words import _
from alkort.words.dates import file_date
from alkort.words.play import points, win_name


class Shared(NamedTuple):
    address: str
    record: str
    file_name: str


def open_share(device: Device, nav: Navigator, _source: str, link: Link) -> Screen:
    if match := finished_part(link.seated.match):
        finished = link._replace(seated=replace(link.seated, id="", match=match))
        return Share(finished, device.page.address, file_date(device.clock.now()))
    wait = _("A link or a record shows every hand, so a round can be shared once it is over.")
    return Prompt(Sheet(_("Share"), (wait,)))


class Share(Screen):
    kind = "share"

    def __init__(self, link: Link, site: str, date: str) -> None:
        self._link = link
        self._site = site
        self._date = date

    def title(self) -> str:
        return _("Share")

    def parts(self) -> list[str]:
        """The match, and then each round by its number."""
        match, line = self._link.seated.match, _("Round {number}: {win}, {points}")
        return [_("The match so far") if match.winner is None else _("The whole match")] + [
            line.format(number=number, win=win_name(result), points=points(result.points))
            for number, played in enumerate(match.rounds, 1)
            if (result := played.result)
        ]

    def shared(self, number: int) -> Shared:
        seated = self._link.seated
        part = round_alone(seated.match, number - 1) if number else seated.match
        purpose, name = (Purpose.ROUND, f"round-{number}") if number else (Purpose.MATCH, "match")
        link = self._link._replace(purpose=purpose, seated=replace(seated, match=part))
        return Shared(
            f"{self._site}#{fragment_of(link)}", record.write(part), f"alkort-{self._date}-{name}.txt"
        )


class TextOffer(Screen):
    """Some text to copy or send."""

    kind = "text_offer"

    def __init__(self, title: str, label: str, text: str) -> None:
        self._title = title
        self.label = label
        self.text = text

    def title(self) -> str:
        return self._title
