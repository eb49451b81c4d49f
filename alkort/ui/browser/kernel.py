"""Hands the search its kernel. static/js/runtime/kernel.js is the other side."""

from typing import Any

from pyodide.ffi import create_once_callable, to_js
from pyscript import window

from alkort.bots import kernel


def await_kernel() -> None:
    def use(call: Any) -> None:
        kernel.from_page = lambda name, request: call(name, to_js(request)).to_bytes()

    window.alkort.onKernel = create_once_callable(use)
