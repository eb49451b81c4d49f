import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from alkort.cli.bot_site import BotServer
from alkort.cli.command import main
from alkort.cli.server import SiteServer
from tests.arena.guide import guide_blocks
from tools.paths import BUILD, ROOT
from tools.site.release import site_zip


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read()


@contextmanager
def serving(*command, **options):
    """Yields the address that the command prints."""
    with subprocess.Popen(
        [*command, "--no-browser"], stdout=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            yield next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            process.send_signal(signal.SIGTERM)


def commit_all(folder):
    author = "-c user.name=Test -c user.email=test@example.org"
    for command in ("init -q", "add --force .", f"{author} commit --allow-empty -qm Sources"):
        subprocess.run(["git", *command.split()], check=True, cwd=folder)


@pytest.fixture
def small_site(tmp_path_factory):
    """As much of a build as the command looks at."""
    folder = tmp_path_factory.mktemp("small")
    (folder / "assets").mkdir()
    (folder / "assets/alkort-0.bin").write_bytes(b"\0")
    (folder / "index.html").write_text("<head><title>Alkort</title></head>")
    (folder / "sw.js").write_text('[{url:"index.html",revision:"0"}]')
    for script in ("bot-page-0.js", "bot-worker-0.js"):
        (folder / "assets" / script).touch()
    return folder


def test_a_busy_port_is_no_failure(small_site):
    with SiteServer(small_site) as other:
        command = ["-m", "alkort.cli", "serve", "--site", small_site, "--port", str(other.server_port)]
        with serving(sys.executable, *command, cwd=ROOT) as url:
            assert url != other.url
            assert fetch(url) == (small_site / "index.html").read_bytes()


def test_export_writes_the_site_and_can_be_repeated(small_site, tmp_path):
    folder = tmp_path / "blog" / "alkort"
    for _ in range(2):
        assert main(["export", str(folder), "--site", str(small_site)]) == 0
    assert contents(folder) == contents(small_site)


def test_export_never_overwrites_another_site(small_site, tmp_path, capsys):
    (tmp_path / "index.html").write_text("My blog")
    assert main(["export", str(tmp_path), "--site", str(small_site)]) == 1
    assert "already has index.html" in capsys.readouterr().err
    assert list(contents(tmp_path).values()) == [b"My blog"]


def test_export_to_a_file_is_refused(small_site, tmp_path, capsys):
    (tmp_path / "notes").touch()
    assert main(["export", str(tmp_path / "notes"), "--site", str(small_site)]) == 1
    assert "is a file" in capsys.readouterr().err


def test_a_folder_without_a_build_is_named(tmp_path, capsys):
    assert main(["serve", "--site", str(tmp_path)]) == 1
    assert capsys.readouterr().err == f"alkort: There is no built site in {tmp_path}.\n"


def bot_in(page):
    return json.loads(re.search(rb'id="own-bot">(.*?)</script>', page)[1])


def test_export_adds_a_bot_as_text_and_each_change_is_a_new_release(small_site, tmp_path):
    export, workers = ["export", str(tmp_path / "out"), "--site", str(small_site)], set()
    for remark in ("</script><!-- Þóra", "another"):
        (file := tmp_path / "my bot.py").write_text(source := f"choose = print  # {remark}", "utf-8")
        assert main([*export, "--bot", str(file)]) == 0
        bot = bot_in((tmp_path / "out/index.html").read_bytes())
        assert (bot["name"], bot["path"], bot["source"]) == ("my bot", "my bot.py", source)
        workers.add((tmp_path / "out/sw.js").read_text())
    assert len(workers - {(small_site / "sw.js").read_text()}) == 2
    assert main(export) == 0
    assert contents(tmp_path / "out") == contents(small_site)


@pytest.mark.parametrize(
    ("source", "cause"),
    [(None, "No such file"), ("import sqlite3", "line 1: It imports sqlite3"), ("", "no function choose")],
)
def test_export_refuses_a_bot_that_cannot_start(source, cause, small_site, tmp_path, capsys):
    if source is not None:
        (tmp_path / "bot.py").write_text(source)
    out, bot = str(tmp_path / "out"), str(tmp_path / "bot.py")
    assert main(["export", out, "--site", str(small_site), "--bot", bot]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_serve_reads_the_bot_anew_for_each_visit(small_site, tmp_path):
    (file := tmp_path / "bot.py").write_text("first")
    with BotServer(file, small_site).running() as server:
        file.write_text("second")
        assert bot_in(fetch(server.url))["source"] == "second"
        file.unlink()
        assert "No such file" in bot_in(fetch(server.url))["source"]


@pytest.mark.parametrize(
    ("changed", "is_skipped"), [("docs/a.md tests/b.py README.md", True), ("docs/a.md alkort/b.py", False)]
)
def test_netlify_skips_a_change_to_docs_or_tests_alone(changed, is_skipped, tmp_path):
    def skips(earlier):
        command = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["build"]["ignore"]
        commits = os.environ | {"CACHED_COMMIT_REF": earlier, "COMMIT_REF": "HEAD"}
        return subprocess.run(["bash", "-c", command], cwd=tmp_path, env=commits).returncode == 0

    commit_all(tmp_path)
    for name in changed.split():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    commit_all(tmp_path)
    assert (skips("HEAD~"), skips("HEAD"), skips("forgotten")) == (is_skipped, False, False)


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_bad_port_is_named(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", f"--port={port}"])
    assert f"'{port}' is not a port" in capsys.readouterr().err


def test_a_git_url_gives_a_wheel_and_a_zip_and_the_guide_works_from_the_wheel(site_folder, tmp_path):
    """One test, since it is the only one that waits for a wheel to be built."""

    def run(*command, cwd=tmp_path):
        subprocess.run(command, check=True, cwd=cwd)

    ignored = (line.strip("/") for line in (ROOT / ".gitignore").read_text().split())
    origin = shutil.copytree(ROOT, tmp_path / "origin", ignore=shutil.ignore_patterns(".git", *ignored))
    # `make site` has already shown the slow steps working from nothing.
    (origin / "build").symlink_to(BUILD)
    commit_all(origin)
    pip, offline = (sys.executable, "-m", "pip"), "--no-deps --no-index --no-build-isolation".split()
    run(*pip, "wheel", *offline, f"git+{origin.as_uri()}")
    (wheel,) = tmp_path.glob("alkort-*.whl")
    shutil.unpack_archive(site_zip(wheel), tmp_path / "unzipped")
    assert contents(tmp_path / "unzipped") == contents(site_folder)

    run(*pip, "install", *offline, "--target", "installed", wheel)
    assert (tmp_path / "installed/alkort/py.typed").exists()
    assert {path.name.partition("-")[0] for path in tmp_path.glob("installed/*")} == {"alkort", "bin"}
    alkort = tmp_path / "installed/bin/alkort"
    outside = {"cwd": tmp_path, "env": {"PYTHONPATH": str(tmp_path / "installed")}}
    subprocess.run([alkort, "export", "exported"], check=True, **outside)
    assert contents(tmp_path / "exported") == contents(site_folder)
    follow_the_guide(alkort, outside)


def follow_the_guide(alkort, outside):
    printed = ""
    for kind, text in guide_blocks():
        if kind == "python":
            (outside["cwd"] / "mybot.py").write_text(text)
        elif kind == "text":
            assert printed.startswith(text)
        elif text.startswith("alkort serve"):
            with serving(alkort, *text.split()[1:], "--port", "0", **outside) as url:
                assert b"def is_safe" in fetch(url)
        else:
            printed = subprocess.check_output([alkort, *text.split()[1:]], encoding="utf-8", **outside)
    assert "def is_safe" in (outside["cwd"] / "site/index.html").read_text("utf-8")
