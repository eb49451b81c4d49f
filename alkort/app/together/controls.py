"""The fields that the form and the lobby share. Each shows one of the player's choices, and sets it."""

from alkort.app.shell.app import App
from alkort.app.shell.screen import Values
from alkort.table.seating import MAX_NAME_LENGTH
from alkort.words.cutting import cut


def name_field(app: App, seat: int = 0) -> Values:
    page, choice = app.page, f"name{seat}"
    return {"text": page.choices[choice], "set": lambda text: page.choose(choice, cut(text, MAX_NAME_LENGTH))}


def hints_switch(app: App) -> Values:
    return {"is_on": app.is_on("hints"), "set": lambda is_on: app.page.choose("hints", str(int(is_on)))}
