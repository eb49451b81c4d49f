"""The page's entry point."""

import gc

from alkort.ui.browser import dom
from alkort.ui.browser.kernel import await_kernel
from alkort.ui.stage import Stage


def start() -> None:
    await_kernel()
    stage = Stage()
    dom.crash_handlers.append(stage.crash)
    dom.guarded(stage.arrive)()
    # What exists by now lives as long as the page. Left out of collections, it can't make one stall a frame.
    gc.freeze()
    gc.enable()
