import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from alkort.cli.command import main
from alkort.cli.server import SiteServer
from tools.paths import BUILD, ROOT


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


@pytest.fixture
def small_site(tmp_path_factory):
    """As much of a build as the command looks at."""
    folder = tmp_path_factory.mktemp("small")
    (folder / "assets").mkdir()
    (folder / "assets/alkort-0.bin").write_bytes(b"\0")
    (folder / "index.html").write_text("<title>Alkort</title>")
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


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_bad_port_is_named(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", f"--port={port}"])
    assert f"'{port}' is not a port" in capsys.readouterr().err


@pytest.mark.packaging
def test_an_install_from_a_git_url_builds_the_site_and_serves_and_exports_it(site_folder, tmp_path):
    def run(*command, cwd=tmp_path):
        subprocess.run(command, check=True, cwd=cwd)

    ignored = (line.strip("/") for line in (ROOT / ".gitignore").read_text().split())
    origin = shutil.copytree(ROOT, tmp_path / "origin", ignore=shutil.ignore_patterns(".git", *ignored))
    # `make site` has already shown the slow steps working from nothing.
    (origin / "build").symlink_to(BUILD)
    for command in (
        "init -q",
        "add --force .",
        "-c user.name=Test -c user.email=test@example.org commit -qm Sources",
    ):
        run("git", *command.split(), cwd=origin)
    options = "--no-deps --no-index --no-build-isolation --target installed".split()
    run(sys.executable, "-m", "pip", "install", *options, f"git+{origin.as_uri()}")
    assert (tmp_path / "installed/alkort/py.typed").exists()
    assert {path.name.partition("-")[0] for path in tmp_path.glob("installed/*")} == {"alkort", "bin"}

    alkort, installed = tmp_path / "installed/bin/alkort", {"PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run([alkort, "export", "exported"], check=True, cwd=tmp_path, env=installed)
    assert contents(tmp_path / "exported") == contents(site_folder)
    with serving(alkort, "serve", "--port", "0", cwd=tmp_path, env=installed) as url:
        assert fetch(url) == (site_folder / "index.html").read_bytes()
