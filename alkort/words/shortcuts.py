"""The table's keyboard shortcuts: each action's key, and how the settings list it."""

from alkort.words import N_

SHORTCUTS = {
    "pick-card": ("1–9", N_("Go to a card, counting from the left")),
    "read-trick": ("T", N_("Read out the trick")),
    "read-hand": ("H", N_("Read out the hand")),
    "read-score": ("S", N_("Read out the score")),
    "read-shown": ("C", N_("Read out the shown cards")),
    "ranking": ("R", N_("The ranking")),
    "earlier-tricks": ("E", N_("Earlier tricks")),
    "hint": ("I", N_("Hint")),
    "undo": ("U", N_("Undo")),
    "skip": ("N", N_("Skip the wait")),
    "mute": ("M", N_("Sound on or off")),
    "settings": ("?", N_("Settings and this list")),
}
