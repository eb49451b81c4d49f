"""A message, a question or a menu."""

from alkort.app.shell.screen import Prompt
from alkort.ui.browser import dom
from alkort.ui.widgets.panel import Panel, button


class PromptView(Panel[Prompt]):
    def build(self) -> None:
        lines, actions = self.screen.sheet.lines, self.screen.sheet.actions
        buttons = [button(each.label, each.name, primary=each is actions[0]) for each in actions]
        self.root.append(*(dom.make("p", "", line) for line in lines))
        # A question's answers stand side by side, with the main one last.
        self.root.append(
            *([dom.make("div", "buttons", *reversed(buttons))] if lines and buttons else buttons)
        )
        self.actions({each.name: each.run for each in actions})
