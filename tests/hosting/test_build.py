import gzip
import io
import re
import shutil
import subprocess
import tarfile
import zipfile

import pytest
from tools.site.stdlib import needs, trimmed_stdlib

from tools.node import NodeError
from tools.paths import ROOT
from tools.pyodide import run_in_pyodide
from tools.site.folder import BuildError, SiteFolder


def unpacked(site_folder, name):
    return gzip.decompress(next(site_folder.glob(f"assets/{name}-*.bin")).read_bytes())


def test_the_browser_gets_compiled_code_and_no_server(site_folder):
    with tarfile.open(fileobj=io.BytesIO(unpacked(site_folder, "alkort"))) as archive:
        names = archive.getnames()
    assert {"alkort/round.pyc", "alkort/ui/app.pyc"} <= set(names)
    assert not [name for name in names if name.endswith((".py", ".po")) or name.startswith("alkort/host")]


def test_the_standard_library_is_trimmed(site_folder):
    names = zipfile.ZipFile(io.BytesIO(unpacked(site_folder, "stdlib"))).namelist()
    assert "dataclasses.pyc" in names
    assert not [name for name in names if name.startswith(("unittest", "email", "sqlite3"))]


def test_late_imports_and_named_codecs_are_needs():
    source = b"import js\nfrom . import a\ndef f(b):\n    from xml import dom\n    return b.decode('UTF-16')"
    assert set(needs(source, "a.py")) == {"xml", "xml.dom", "encodings.utf_16"}


def test_a_syntax_error_is_reported_with_its_place():
    with pytest.raises(BuildError, match=r"a\.py, line 2"):
        list(needs(b"\ndef", "a.py"))


def test_code_runs_on_the_library_trimmed_for_it(tmp_path):
    """Each line leans on something that the library imports late, defers, or imports from C."""
    source = """
def late():
    import base64, colorsys, datetime, html, traceback
    print(colorsys.rgb_to_hsv(0, 0, 0), datetime.datetime.strptime("2020", "%Y").year)
    print(b"\\xfe".decode("cp1252"), html.escape("<"), base64.b64encode(b"a"))
    try:
        "Þ".uper()
    except AttributeError:
        print(traceback.format_exc().splitlines()[-1])
late()
"""
    library = tmp_path / "stdlib.zip"
    library.write_bytes(trimmed_stdlib({"a.py": source.encode()}))
    assert run_in_pyodide(source, stdlib=library).splitlines() == [
        "(0.0, 0.0, 0) 2020",
        "þ &lt; b'YQ=='",
        "AttributeError: 'str' object has no attribute 'uper'. Did you mean: 'upper'?",
    ]


def test_an_exception_in_pyodide_comes_back_with_its_traceback():
    with pytest.raises(NodeError, match="ZeroDivisionError"):
        run_in_pyodide("1 / 0")


def test_no_page_or_style_sheet_names_a_root_path(site_folder):
    for file in [*site_folder.glob("*.html"), *site_folder.glob("assets/*.css")]:
        assert not re.findall(r"""(?:src=|href=|url\()["']?/.{0,40}""", file.read_text(encoding="utf-8")), (
            file
        )


@pytest.mark.parametrize(
    "name", ["Alkort", "Pyodide", "Python", "@pyscript/core", "workbox-core", "The court", "The Fraunces"]
)
def test_the_site_carries_the_licence_of(site_folder, name):
    assert f"=\n{name}" in (site_folder / "licenses.txt").read_text(encoding="utf-8")


def test_a_build_never_replaces_other_files(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(BuildError, match="something other than an earlier build"):
        SiteFolder().write(tmp_path)
    assert (tmp_path / "thesis.txt").exists()


@pytest.mark.parametrize(("target", "word"), [("has-python", "Python 3.11"), ("has-node", "Node 20")])
def test_a_missing_prerequisite_gets_one_line(tmp_path, target, word):
    done = subprocess.run(
        [shutil.which("make"), target], cwd=ROOT, env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    message, _from_make = done.stderr.splitlines()
    assert done.returncode
    assert word in message
