"""A match that came from a link, a record or the statistics, and the link that takes one out of an embed."""

from functools import partial

from alkort.app.share.embed import address
from alkort.app.shell import sources
from alkort.app.shell.device import Device
from alkort.app.shell.menu import play
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.routes import Source
from alkort.app.shell.screen import Action, Prompt, Row, Screen, Sheet, Values, Words
from alkort.rules import side_of
from alkort.steps import Steps
from alkort.storage import statistics
from alkort.storage.fragment import BadLink, Purpose
from alkort.storage.link import Link, fragment_of, reading
from alkort.storage.statistics import STATISTICS
from alkort.table.narration.names import side_name
from alkort.table.own_bot import is_own_bot
from alkort.table.seating import SUBSTITUTE_LEVEL, SeatedMatch
from alkort.words import N_, _
from alkort.words.levels import LEVEL_NAMES, player_count
from alkort.words.play import points, win_name

_CARRIED_CHOICES = ("lang", "theme", "size", "pace")


def refusal(refused: BadLink) -> Prompt:
    return Prompt(Sheet(_("This link won’t open"), (_(refused.flaw.value),)))


def follow(device: Device, nav: Navigator, fragment: str) -> Steps[Screen | None]:
    try:
        link = yield from reading(fragment)
    except BadLink as refused:
        return refusal(refused)
    yield
    if link.purpose is Purpose.CARRY:
        _take_over(device, nav, link.seated)
        return None
    title = N_("A shared round") if link.purpose is Purpose.ROUND else N_("A shared match")
    overview = Overview(nav, fragment, sources.as_anothers(link).seated, partial(_, title))
    overview.fragment = "" if device.is_on("embed") else fragment  # For a chat app's "Open in browser".
    return overview


def open_record(_device: Device, nav: Navigator, source: Source, link: Link) -> Screen:
    return Overview(nav, source, link.seated, lambda: _("A recorded match"))


def open_played(_device: Device, nav: Navigator, source: Source, link: Link) -> Screen:
    return Overview(nav, source, link.seated, lambda: _("Your match"))


def _take_over(device: Device, nav: Navigator, carried: SeatedMatch) -> None:
    statistics.note_travelled(device.store, [carried.id])
    statistics.note_round(device.store, carried)
    if device.store.held(STATISTICS).is_over(carried.id):
        device.saves.discard(carried)
        nav.go(("match", carried.id))
        device.page.notify(_("This match has been played to its end."))
    elif saved := device.saves.find(carried.id):
        play(device, nav, max(saved, carried, key=lambda copy: copy.progress))
    elif device.unfinished():
        question = _("Your unfinished match here stays saved. Resume offers it once this one is over.")
        carry_on = partial(play, device, nav, carried)
        nav.ask(_("Carry on with the embedded match?"), question, _("Carry on"), carry_on)
    else:
        play(device, nav, carried)


class CarryOn(Screen):
    """The embed's storage is not the site's, so the whole match travels in the address."""

    template = "share/carry_on"

    def __init__(self, device: Device, seated: SeatedMatch) -> None:
        choices = {name: device.page.choices[name] for name in _CARRIED_CHOICES}
        self.address = address(
            device.page.address, choices, fragment_of(sources.link_to(seated, Purpose.CARRY))
        )

    def title(self) -> str:
        return _("Carry on in its own tab")

    def values(self) -> Values:
        return {"offer": Offer(_("Copy the address"), self.address, Way.COPY)}


def open_carry_on(device: Device, _nav: Navigator, match_id: str) -> Steps[CarryOn | None]:
    statistics.note_travelled(device.store, [match_id])
    if saved := device.saves.find(match_id):
        return CarryOn(device, saved)
    link = yield from sources.counted(device.store, match_id)
    return CarryOn(device, link.seated) if link else None


class Overview(Screen):
    """A match to watch, or to play again."""

    template = "share/overview"

    def __init__(self, nav: Navigator, source: Source, seated: SeatedMatch, title: Words) -> None:
        self.nav = nav
        self._source = source
        self._title = title
        self.seated = seated

    def title(self) -> str:
        return self._title()

    def values(self) -> Values:
        match, players = self.seated.match, self.seated.players
        return {
            "sides": [
                {"side": side, "name": side_name(players, side), "score": score}
                for side, score in enumerate(match.score)
            ],
            "terms": self._terms(),
            "has_result": match.rounds[0].result is not None,
            "same_cards": partial(self.nav.open, ("same-cards", self._source)),
            "invitation": self._invitation(),
            "rows": self._rows(),
            "share": partial(self.nav.open, ("share", self._source)),
        }

    def _terms(self) -> str:
        seated, rules = self.seated, self.seated.match.rules
        own_seat = min(seated.people, key=lambda seat: seated.players[seat].remote)
        terms = [player_count(rules.players)]
        if (opponent := seated.players[1 - side_of(own_seat)]).level:
            level = opponent.name if is_own_bot(opponent) else _(LEVEL_NAMES[opponent.level])
            terms.append(_("Opponents: {level}").format(level=level))
        if rules.reveal != "table" or rules.opening_seven:
            terms.append(_("With house rules"))
        if seated.assisted:
            terms.append(_("With hints or undo"))
        return " · ".join(terms)

    def _invitation(self) -> str:
        if len(self.seated.people) == 1:
            return _("and see who does better")
        line = _("Bots take the other people’s seats. Level: {level}")
        return line.format(level=_(LEVEL_NAMES[SUBSTITUTE_LEVEL]))

    def _rows(self) -> list[Row]:
        rows = []
        for index, played in enumerate(self.seated.match.rounds):
            name = _("Round {number}").format(number=index + 1)
            watch = Action("watch", name, partial(self.nav.open, ("review", self._source, index)))
            if result := played.result:
                account = f"{side_name(self.seated.players, result.side)} · {win_name(result)}"
                rows.append(Row(watch, account, points(result.points), result.side))
            else:
                rows.append(Row(watch, _("Unfinished")))
        return rows
