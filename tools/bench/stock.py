"""The baseline: a one-button page on PyScript and Pyodide just as npm ships them."""

import shutil
from pathlib import Path

from tools.paths import NODE_MODULES

PAGE = """<!doctype html>
<title>Stock PyScript</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<button>Press</button>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document, when

@when("click", "button")
def pressed(event):
    event.target.textContent = "Pressed"

document.body.dataset.state = "ready"
</script>
"""


def write_stock_site(folder: Path) -> None:
    unused = shutil.ignore_patterns("*.map", "*.html", "*.ts")
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "pyscript", ignore=unused)
    shutil.copytree(NODE_MODULES / "pyodide", folder / "pyodide", ignore=unused)
    (folder / "index.html").write_text(PAGE, encoding="utf-8")
    (folder / "licenses.txt").write_text("A page that starts no Python.", encoding="utf-8")
    # It may cache its runtime just as we do.
    (folder / "_headers").write_text("/py*\n  Cache-Control: max-age=31536000, immutable\n", encoding="utf-8")
