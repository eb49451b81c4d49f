"""The fields that the form and the lobby share. Each shows one of the player's choices, and sets it."""

from alkort.app.shell.device import Device
from alkort.app.shell.screen import Values
from alkort.table.seating import MAX_NAME_LENGTH
from alkort.words.cutting import cut


def name_field(device: Device, seat: int = 0) -> Values:
    page, choice = device.page, f"name{seat}"
    return {"text": page.choices[choice], "set": lambda text: page.choose(choice, cut(text, MAX_NAME_LENGTH))}


def hints_switch(device: Device) -> Values:
    return {"is_on": device.is_on("hints"), "set": lambda is_on: device.page.choose("hints", str(int(is_on)))}
