"""What runs in the worker: a position in, and the bot's move or its fault out."""

import json
from functools import cache

from alkort.storage.question import read
from alkort.table.bot_fault import BotFault
from alkort.table.bot_file import BotFile

_loaded = cache(BotFile)


def answer(path: str, source: str, question: str, seed: str) -> str:
    """`question` is the fragment of a question's link, which holds a view and nothing more."""
    try:
        return json.dumps({"move": _loaded(path, source).move(read(question), int(seed))})
    except BotFault as fault:
        return json.dumps(vars(fault) | {"mishap": fault.mishap.name, "quote": fault.line_in(source)})
