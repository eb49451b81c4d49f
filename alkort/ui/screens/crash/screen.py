"""The calm face of an unexpected exception."""

import os
import traceback

from pyscript import document, window

from alkort import record
from alkort.match import Match
from alkort.ui.browser import dom
from alkort.ui.widgets.offer import Offer
from alkort.words import _


def show_crash(fault: Exception, match: Match | None, is_saved: bool) -> None:
    trace = "".join(traceback.format_exception(fault))
    window.console.error(trace)
    # With the record last, the whole report opens as a record.
    report = [f"Alkort {os.environ.get('ALKORT_RELEASE', '')}", window.navigator.userAgent, trace]
    report += [record.write(match)] if match else []

    screen = dom.template("app/shell/crash")
    saved, unsaved = _("Any match in progress is saved. Reload to carry on."), _("Reload to start again.")
    dom.fill(screen, {".advice": saved if is_saved else unsaved})
    offer = Offer(dom.Listeners(), _("A report for whoever runs this site"), rows=4)
    screen.append(offer.show("\n\n".join(report), "alkort-report.txt").element)
    dom.find(document, "#stage").replaceChildren(screen)
    document.body.dataset.state = "error"
    dom.focus(dom.find(screen, "button"))
