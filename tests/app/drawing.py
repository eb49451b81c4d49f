"""What a screen's template shows with its values, worked out without a browser as alkort/ui/bind.py would."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import alkort.app
from alkort.app.shell.screen import Action


class Drawing:
    """What shows: `text`, enabled `buttons` by action, `controls` by name, and the `widgets`' values."""

    def __init__(self, screen):
        self._words, self.controls = [screen.title()], {}
        self.buttons, self.widgets = defaultdict(list), defaultdict(list)
        self._draw(_template(screen.template), screen.values(), is_shown=True)
        self.text = " ".join(" ".join(self._words).split())
        self.buttons.default_factory = None

    def _draw(self, element, values, is_shown):
        _tag, attributes, children = element
        pairs = (pair.split(":") for pair in attributes.get("data-bind", "").split())
        bound = {name: _look_up(values, key) for name, key in pairs}
        is_shown = is_shown and bound.get("if", True) and bound.get("press", True)
        if is_shown:
            self._note(attributes, bound)
        for child in children:
            if isinstance(child, str):
                self._words += [child] if is_shown and "text" not in bound else []
            elif child[0] != "template":
                self._draw(child, values, is_shown)
        if "part" in bound:
            self._draw(_template(bound["part"].template), bound["part"].values, is_shown)
        items = bound.get("each", [] if bound.get("with") is None else [bound["with"]])
        for item in items.values() if isinstance(items, dict) else items:
            if part := attributes.get("data-part"):
                self._draw(_template(part), item, is_shown)
            else:
                self._draw(_first(next(each for each in children if each[0] == "template")), item, is_shown)

    def _note(self, attributes, bound):
        self._words += map(str, (bound.get("text", ""), *bound.get("options", {}).values()))
        if isinstance(press := bound.get("press"), Action):
            if press.enabled:
                self.buttons[press.name].append(press.run)
        elif press:
            self.buttons[bound.get("data-action") or attributes.get("data-action")].append(press)
        if "input" in bound:
            self.controls[bound.get("name") or attributes.get("name")] = bound["input"]
        for name in filter(lambda name: "." in name, bound):
            self.widgets[name].append(bound[name])


def _look_up(values, key):
    for name in filter(None, key.removeprefix("!").split(".")):
        values = values[name] if isinstance(values, Mapping) else getattr(values, name)
    return not values if key.startswith("!") else values


def _first(element):
    return next(child for child in element[2] if not isinstance(child, str))


@cache
def _template(name):
    tree = _Tree()
    tree.feed(Path(alkort.app.__file__).parent.joinpath(f"{name}.html").read_text("utf-8"))
    return _first(tree.open[0])


class _Tree(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [("", {}, [])]

    def handle_starttag(self, tag, attrs):
        self.open[-1][2].append(element := (tag, dict(attrs), []))
        if tag not in ("br", "hr", "img", "input"):
            self.open.append(element)

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, data):
        self.open[-1][2].append(data)
