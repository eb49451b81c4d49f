"""The calm face of an unexpected exception."""

import os
import traceback

from pyscript import document, window

from alkort import record
from alkort.app.shell.offer import Offer, Way
from alkort.match import Match
from alkort.ui.bind import Binding
from alkort.ui.browser import dom
from alkort.words import _


def show_crash(fault: Exception, match: Match | None, is_saved: bool) -> None:
    trace = "".join(traceback.format_exception(fault))
    window.console.error(trace)
    # With the record last, the whole report opens as a record.
    report = [f"Alkort {os.environ.get('ALKORT_RELEASE', '')}", window.navigator.userAgent, trace]
    report += [record.write(match)] if match else []

    crash = Binding(dom.template("app/shell/crash"))
    offer = Offer(_("Copy a report for whoever runs this site"), "\n\n".join(report), Way.COPY)
    crash.show({"is_saved": is_saved, "report": offer})
    dom.find(document, "#stage").replaceChildren(crash.root)
    document.body.dataset.state = "error"
    dom.focus(dom.find(crash.root, "button"))
