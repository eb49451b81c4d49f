"""Who sat in each seat, which a record may say."""

from typing import NamedTuple

from alkort.record.text import escaped

ROLES = ("person", "remote", "novice", "club", "expert", "master", "bot")
"""A person at the writer's device or at another, a house bot of that level, or somebody's own bot."""
NAME_MARK = "%"


class Occupant(NamedTuple):
    role: str
    name: str = ""

    def __str__(self) -> str:
        """The name is one word, so that nothing in it can pass for a label, a card or a comment.

        >>> print(Occupant("person", "Þóra #1"))
        person Þóra%20%231
        """
        word = "".join(letter if letter.isalnum() else escaped(letter, NAME_MARK) for letter in self.name)
        return f"{self.role} {word}".rstrip()
