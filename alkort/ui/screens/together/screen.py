"""The two ways to play together."""

from functools import partial

from alkort.app.together.ways import Ways
from alkort.table.seating import MAX_NAME_LENGTH
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Event
from alkort.ui.widgets.panel import Panel, button
from alkort.words import _


class TogetherView(Panel[Ways]):
    def build(self) -> None:
        screen, ways_back = self.screen, self.screen.ways_back()
        self.find(".ways-back").append(*(button(way.label, way.name, primary=True) for way in ways_back))
        self.find(".apart").hidden = not screen.can_invite
        dom.find_action(self.root, "deal-here").classList.toggle("primary", not screen.can_invite)
        dom.find_action(self.root, "invite").classList.toggle("primary", not ways_back)
        self._rows = {}
        for seat, role in ((2, _("Partner")), (1, _("Opponent")), (3, _("Second opponent"))):
            self._rows[seat] = row = dom.stamp(self.root, "friend")
            row.setAttribute("aria-label", role)
            dom.fill(row, {"span": role})
            dom.find(row, '[type="text"]').dataset.choice = f"name{seat}"
            self.listeners.on(dom.find(row, '[type="checkbox"]'), "change", partial(self._on_tick, seat))
            self.find(".friends").append(row)
        for field in dom.find_all(self.root, '[type="text"]'):
            field.setAttribute("maxlength", MAX_NAME_LENGTH)
            field.value = screen.choices[field.dataset.choice]
        self.actions(
            {"invite": screen.invite, "deal-here": screen.deal_here} | {a.name: a.run for a in ways_back}
        )

    def draw(self) -> None:
        players, friends = self.screen.choices["players"], self.screen.friends
        self.find(f'[value="{players}"]').checked = True
        for seat, row in self._rows.items():
            tick, name = dom.find_all(row, "input")
            row.hidden = seat >= int(players)
            tick.checked, tick.hidden, name.disabled = seat in friends, players == "2", seat not in friends
            name.setAttribute("placeholder", _("Name") if seat in friends else _("Bot"))
        dom.enable(dom.find_action(self.root, "deal-here"), bool(friends))

    def _on_tick(self, seat: int, event: Event) -> None:
        self.screen.seat(seat, event.target.checked)
