"""Where the page starts."""

from pyscript import document


def start() -> None:
    document.body.dataset.state = "menu"
