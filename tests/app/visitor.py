"""The whole application, on a fake clock, storage and page."""

import json

from alkort.app.shell.visit import Arrival, Visit
from alkort.steps import finish
from alkort.storage.saves import SAVE, Save, key_of
from alkort.storage.settings import CHOICES, SETTINGS
from alkort.storage.store import PREFIX
from alkort.table.scene import Phase
from tests.app.drawing import Drawing
from tests.fakes import FakeClock, FakeStorage


class FakePage:
    address = "https://example.org/"

    def __init__(self, choices):
        self.choices = {name: choice.default for name, choice in CHOICES.items()} | choices
        self.notices, self.announced, self.history, self.fragment = [], [], [], ""
        self.on_choice, self.warning, self.progress = None, "", None

    def choose(self, name, value):
        self.choices[name] = value
        self.on_choice(name)

    def notify(self, text, is_brief=False):
        self.notices.append(text)

    def warn(self, words):
        self.warning = words()

    def clear_notices(self):
        self.notices.clear()

    def announce(self, sentence):
        self.announced.append(sentence)

    def forget_announcements(self):
        self.announced.clear()

    def play(self, notes):
        pass

    def call_attention(self, text, notes=()):
        self.attention = text

    def send(self, text, on_copied):
        self.sent = text
        on_copied(True)

    def network(self):
        return None

    def show_progress(self, summary):
        self.progress = json.loads(summary)

    def write_history(self, places, fragment):
        self.history, self.fragment = json.loads(json.dumps(places)), fragment

    def load_view(self, screen):
        pass

    def when_whole(self, action, quietly=False):
        action()


class Visitor:
    """One tab. `asked` are the address's parameters. Each step runs until the player is needed again."""

    def __init__(self, storage=None, session=None, clock=None, arrival=None, **asked):
        self.storage, self.session = storage or FakeStorage(), session or FakeStorage()
        self.clock, self.asked = clock or FakeClock(), {name: str(value) for name, value in asked.items()}
        remembered = self.storage.get(PREFIX + SETTINGS.name)
        self.page = FakePage((SETTINGS.loads(remembered) if remembered else {}) | self.asked)
        self.page.asked = self.asked
        self.visit = Visit(self.page, self.clock, self.storage, self.session)
        self.page.on_choice = self.visit.on_choice
        self.do(self.visit.arrive, arrival or Arrival())

    @classmethod
    def at(cls, seated, **asked):
        """A tab that resumes this match."""
        return cls(FakeStorage({PREFIX + key_of(seated): SAVE.dumps(Save(seated, 1))}), **asked)

    @property
    def places(self):
        return [screen.place[0] for screen in self.visit.nav.stack]

    @property
    def top(self):
        return self.visit.nav.stack[-1]

    @property
    def drawn(self):
        return Drawing(self.top)

    @property
    def activity(self):
        return self.visit.activity

    @property
    def scene(self):
        return self.activity.scene

    def do(self, action, *arguments):
        action(*arguments)
        self.clock.run()
        for screen in self.visit.nav.shown:
            if screen.template:
                Drawing(screen)  # It fails on a key that the screen lacks.
        return self

    def start(self):
        return self.do(self.visit.start)

    def open(self, name):
        return self.do(self.visit.open_named, name)

    def press(self, name, nth=0):
        """The button of that `data-action` on the screen on top. `nth` counts among several."""
        if self.top is self.activity and name not in self.drawn.buttons:  # A shortcut.
            return self.do(self.activity.run, name)
        return self.do(self.drawn.buttons[name][nth])

    def enter(self, name, value):
        """Type in, pick from or tick the control of that `name`."""
        return self.do(self.drawn.controls[name], value)

    def move(self, move=None):
        move = move or (self.scene.view.legal_moves() or ("pass",))[-1]
        return self.do(self.activity.press, move, self.scene.turn)

    def play_as_the_judge(self):
        while not self.scene.over:
            self.move(finish(self.visit.judging.appraising(self.scene.view)).best)
        return self

    def play_round(self):
        while not self.scene.over:
            self.press("reveal") if self.scene.phase is Phase.CURTAIN else self.move()
        return self

    def play_match(self):
        while self.play_round().scene.phase is Phase.ROUND_OVER:
            self.press("continue")
        return self

    def back(self):
        return self.do(self.visit.on_history, self.page.history[:-1])

    def reload(self):
        """The tab that takes this one's place."""
        self.visit.nav.halt()
        arrival = Arrival(self.page.history, self.page.fragment, is_revisit=True)
        return Visitor(self.storage, self.session, self.clock, arrival, **self.asked)
