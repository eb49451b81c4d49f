"""The table, drawn from one seat's scene."""
