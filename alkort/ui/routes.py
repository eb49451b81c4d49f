"""The screens beyond the table. Each is imported when first opened, so that none delays the first deal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from alkort.ui.app import App

ROUTES = {
    "tutorial": "coach.tutorial:open_tutorial",
    "puzzles": "coach.puzzles:open_puzzles",
    "daily": "coach.daily:open_daily",
    "review": "coach.review:open_review",
    "statistics": "extras.statistics:open_statistics",
    "records": "extras.records:open_records",
    "data": "extras.data:open_data",
    "embed": "extras.embed:open_embed",
    "tally": "extras.tally:open_tally",
    "share": "extras.share:open_share",
    "link": "extras.links:open_link",
    "same-cards": "extras.same_cards:resume_same_cards",
    "carry-on": "extras.links:carry_on",
}


def open_screen(app: "App", name: str, *arguments: object) -> None:
    module, function = ROUTES[name].split(":")
    getattr(import_module(f"alkort.ui.{module}"), function)(app, *arguments)
