import re

from tools.paths import ROOT


def guide_blocks():
    """The language and the text of each block of code in the bot writer's guide."""
    return re.findall(r"(?s)```(\w+)\n(.*?)```", (ROOT / "docs/play/your-own-bot.md").read_text("utf-8"))
