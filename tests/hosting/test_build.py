import json
import re
import shutil
import subprocess
import zipfile
from functools import partial

import pytest

from tools.cache import digest
from tools.node import NodeError
from tools.paths import ROOT
from tools.runtime import rehearsal
from tools.runtime.pyodide import run_in_pyodide
from tools.runtime.rehearsal import cached_profile, rehearse
from tools.runtime.stdlib import needs, trimmed_stdlib
from tools.site import warm_up
from tools.site.folder import BuildError, SiteFolder


def archived(site_folder, name):
    """The paths in an early archive, and those in its late twin."""
    archive = next(site_folder.glob(f"assets/{name}-????????????.wasm")).read_bytes().decode("latin-1")
    index, _end = json.JSONDecoder().raw_decode(archive, archive.index("{"))
    return set(index["sizes"]), set(index["twin"]["paths"])


def test_the_browser_gets_compiled_code_and_no_server_and_the_other_screens_late(site_folder):
    early, late = archived(site_folder, "alkort")
    assert {"alkort/round.pyc", "alkort/ui/main.pyc", "alkort/locale/is.mo"} <= early
    assert {"alkort/app/tally/tally.pyc", "alkort/app/learn/puzzles.pyc"} <= late
    assert not [
        name for name in early | late if name.endswith((".py", ".po")) or name.startswith("alkort/cli")
    ]


def test_the_standard_library_is_trimmed(site_folder):
    early, late = archived(site_folder, "stdlib")
    assert "dataclasses.pyc" in early
    assert "asyncio/__init__.pyc" in late
    assert not [name for name in early | late if name.startswith(("unittest", "email", "sqlite3"))]


def test_matches_that_the_build_has_not_seen_need_nothing_late(site_folder):
    assert "/home/pyodide/alkort/round.pyc" in rehearse(site_folder, seed=1)["files"]


def test_a_failed_rehearsal_fails_the_build():
    broken = SiteFolder()
    broken.add("index.html", "<p>No game here</p>")
    with pytest.raises(NodeError):
        cached_profile(lambda: broken, {}, ["a.pyc"])


def test_a_change_in_a_functions_body_is_rehearsed_again(monkeypatch, tmp_path):
    found = ({"functions": [number], "files": []} for number in range(9))
    monkeypatch.setattr(rehearsal, "rehearse", lambda _folder: next(found))
    monkeypatch.setattr(rehearsal, "cached", partial(cached_in, tmp_path))
    bodies = b"def f(): return 1", b"def f(): return 1", b"def f(): return 2"
    profiles = [cached_profile(SiteFolder, {"a.py": body}, ["a.pyc"]) for body in bodies]
    assert [profile.functions for profile in profiles] == [[0], [0], [1]]


def cached_in(folder, _name, *inputs, make):
    if not (file := folder / digest(*inputs)).exists():
        file.write_bytes(make())
    return file


def test_no_late_file_is_too_large_for_chromium_to_compile_while_the_page_waits(site_folder):
    assert 0 < max(file.stat().st_size for file in site_folder.glob("assets/*-late-*")) < 8_000_000


def test_the_warm_up_asks_the_same_in_each_language_and_the_winner_moves_about():
    english, icelandic = warm_up.questions().values()
    assert (
        [one["winner"] for one in english] == [one["winner"] for one in icelandic] == [2, 0, 1, 3, 2, 3, 1, 0]
    )
    assert all(one["reason"] != other["reason"] for one, other in zip(english, icelandic, strict=True))


def test_the_site_has_a_page_for_a_missing_file(site_folder):
    assert "There is no page at this address" in (site_folder / "404.html").read_text(encoding="utf-8")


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
    with zipfile.ZipFile(library, "w") as archive:
        for name, content in trimmed_stdlib({"a.py": source.encode()}).items():
            archive.writestr(name, content)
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
    "name", ["Alkort", "Pyodide", "Python", "@pyscript/core", "workbox-core", "The Fraunces"]
)
def test_the_site_carries_the_licence_of(site_folder, name):
    assert f"=\n{name}" in (site_folder / "licenses.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name",
    ["Emscripten", "musl", "mimalloc", "libc++", "Mersenne", "dtoa", "Unicode, Inc", "Zstandard", "SQLite"],
)
def test_the_site_carries_the_notice_for_what_pyodide_holds_of(site_folder, name):
    assert name in (site_folder / "licenses.txt").read_text(encoding="utf-8")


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
