"""The calm face of an unexpected exception."""

import os
import traceback

from pyscript import window

from alkort import record
from alkort.table.seating import SeatedMatch
from alkort.ui import dom, page
from alkort.ui.dom import Element
from alkort.ui.extras.sharing import offer_text
from alkort.words import _


def show_crash(stage: Element, fault: Exception, seated: SeatedMatch | None, is_saved: bool) -> None:
    trace = "".join(traceback.format_exception(fault))
    window.console.error(trace)
    release = os.environ.get("ALKORT_RELEASE", "")
    # With the record last, the whole report opens as a record.
    report = [
        f"Alkort {release}",
        window.navigator.userAgent,
        trace,
        record.write(seated.match) if seated else "",
    ]
    text = "\n\n".join(filter(None, report))

    screen = dom.template(__file__, "crash.html")
    saved, unsaved = _("Any match in progress is saved. Reload to carry on."), _("Reload to start again.")
    dom.fill(screen, {".advice": saved if is_saved else unsaved})
    label = _("A report for whoever runs this site")
    screen.append(offer_text(dom.Listeners(), text, label, file_name="alkort-report.txt", rows=4))
    stage.replaceChildren(screen)
    page.set_state("error")
    dom.focus(dom.find(screen, "button"))
