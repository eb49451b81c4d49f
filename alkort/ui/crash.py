"""The calm face of an unexpected exception."""

import os
import traceback

from pyscript import window

from alkort import record
from alkort.table.sitting import Sitting
from alkort.ui import dom, page
from alkort.ui.dom import Element
from alkort.words import _


def show_crash(stage: Element, fault: Exception, sitting: Sitting | None, is_saved: bool) -> None:
    trace = "".join(traceback.format_exception(fault))
    window.console.error(trace)
    release = os.environ.get("ALKORT_RELEASE", "")
    report = [
        f"Alkort {release}",
        window.navigator.userAgent,
        record.write(sitting.match) if sitting else "",
        trace,
    ]

    page.close_panels()
    screen = dom.template(__file__, "crash.html")
    advice = (
        _("Any match in progress is saved. Reload to carry on.") if is_saved else _("Reload to start again.")
    )
    dom.fill(screen, {".advice": advice})
    dom.find(screen, "textarea").value = "\n\n".join(filter(None, report))
    stage.replaceChildren(screen)
    page.set_state("error")
    dom.focus(dom.find(screen, "button"))
