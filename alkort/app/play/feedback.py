"""What the table says and shows in answer to the player, beyond what the scene says by itself."""

from typing import NamedTuple

from alkort.app.shell.screen import Words
from alkort.moves import Move, card_of
from alkort.table.scene import Phase, Scene
from alkort.words import _
from alkort.words.cards import label, use


class Feedback(NamedTuple):
    """A reply, such as a refusal, passes with the next press. Advice stands until the scene changes."""

    lifted: Move | None = None
    marked: tuple[Move, ...] = ()
    advice: Words | None = None
    reply: Words | None = None

    def lifting(self, move: Move | None) -> "Feedback":
        return self._replace(lifted=move, reply=None)

    def replying(self, reply: Words) -> "Feedback":
        return self._replace(lifted=None, reply=reply)

    def headline(self, scene: Scene) -> str:
        if not self.lifted or scene.phase is not Phase.YOUR_TURN:
            return ""
        if self.marked and self.lifted not in self.marked:  # "It" would be read as the advised card.
            return _("Tap again to choose {card}").format(card=label(card_of(self.lifted)))
        return _("Tap again to keep it") if scene.view.exchanging else _("Tap again to play it")

    def remark(self, question: str, aids: bool) -> str:
        """`question` is what the activity is asking, which a lifted card must not push away."""
        if words := self.reply or self.advice:
            return words()
        card = card_of(self.lifted or "")
        return question or (f"{label(card)}: {use(card)}" if card and aids else "")
