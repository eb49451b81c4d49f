"""The link and the record of a match, or of any one of its rounds."""

from dataclasses import replace
from typing import TYPE_CHECKING

from alkort import bots, record
from alkort.record.deals import finished_part, round_alone
from alkort.storage.link import Link, Purpose, fragment_of
from alkort.table.seating import SeatedMatch
from alkort.ui import dom
from alkort.ui.extras.sharing import change_offer, offer_text, site_address, stress
from alkort.ui.panel import Panel
from alkort.words import _
from alkort.words.dates import file_date
from alkort.words.play import points, win_name

if TYPE_CHECKING:
    from alkort.ui.app import App


def open_share(app: "App", seated: SeatedMatch, bots_version: str = str(bots.VERSION)) -> None:
    if (match := finished_part(seated.match)) is None:
        wait = _("A link or a record shows every hand, so a round can be shared once it is over.")
        Panel(_("Share"), dom.make("p", text=wait))
        return
    form = dom.template(__file__, "share.html")
    chooser = dom.find(form, "select")
    labels = [_("The match so far") if match.winner is None else _("The whole match")]
    labels += [
        _("Round {number}: {win}, {points}").format(
            number=number, win=win_name(result), points=points(result.points)
        )
        for number, played in enumerate(match.rounds, 1)
        if (result := played.result)
    ]
    chooser.append(*(dom.make("option", text=label) for label in labels))
    panel = Panel(_("Share"), form)
    link_offer = offer_text(panel.listeners, "", _("Link"), rows=2, share=True)
    record_offer = offer_text(panel.listeners, "", _("Record"), file_name="alkort.txt", rows=5)
    stress(link_offer)
    dom.find(form, '[data-part="link"]').append(link_offer)
    dom.find(form, '[data-part="record"]').append(record_offer)

    def show(_event: object = None) -> None:
        number = chooser.selectedIndex
        part = round_alone(match, number - 1) if number else match
        link = Link(
            Purpose.ROUND if number else Purpose.MATCH, replace(seated, id="", match=part), bots_version
        )
        change_offer(link_offer, f"{site_address()}#{fragment_of(link)}")
        name = f"round-{number}" if number else "match"
        change_offer(record_offer, record.write(part), f"alkort-{file_date(app.clock.now())}-{name}.txt")

    panel.listeners.on(chooser, "change", show)
    show()
