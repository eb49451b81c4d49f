"""Plays bots against each other and reports who wins, with margins: `make arena`."""
