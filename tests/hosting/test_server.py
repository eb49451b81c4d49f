import tomllib
from http.client import HTTPConnection

import brotli
import pytest

from alkort.cli.headers import headers_for
from alkort.cli.server import LOOPBACK, SiteServer
from tools.paths import ROOT
from tools.site.together import with_relays


@pytest.fixture(scope="module")
def get(site_folder):
    def get(path, method="GET", **headers):
        connection = HTTPConnection(LOOPBACK, server.server_port)
        connection.request(method, path, headers={name.replace("_", "-"): headers[name] for name in headers})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    with SiteServer(site_folder).running() as server:
        yield get


def address_of(pattern, site_folder):
    return "/" + next(site_folder.glob(pattern)).relative_to(site_folder).as_posix()


@pytest.mark.parametrize("path", ["/", "/?seed=a", "/index.html", "/sw.js", "/manifest.webmanifest"])
def test_what_keeps_its_address_is_revalidated(get, path):
    assert get(path).headers["Cache-Control"] == "no-cache"


def test_every_hashed_file_is_cached_for_ever(get, site_folder):
    policies = {
        get(f"/assets/{file.name}", "HEAD").headers["Cache-Control"] for file in site_folder.glob("assets/*")
    }
    assert policies == {"public, max-age=31536000, immutable"}


@pytest.mark.parametrize(
    ("pattern", "kind"),
    [
        ("assets/*.wasm", "application/wasm"),
        ("assets/*.js", "text/javascript; charset=utf-8"),
        ("assets/*.css", "text/css; charset=utf-8"),
        ("index.html", "text/html; charset=utf-8"),
        ("*.webmanifest", "application/manifest+json"),
    ],
)
def test_each_kind_of_file_has_its_type(get, site_folder, pattern, kind):
    assert get(address_of(pattern, site_folder), "HEAD").headers.get_all("Content-Type") == [kind]


def test_the_policy_is_netlifys_and_lets_any_page_frame_the_game(get):
    everywhere = tomllib.loads((ROOT / "netlify.toml").read_text())["headers"][0]["values"]
    headers = get("/").headers
    assert {name: headers[name] for name in everywhere} == {
        name: with_relays(value) for name, value in everywhere.items()
    }
    assert headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "unsafe-inline" not in headers["Content-Security-Policy"]
    assert "frame-ancestors" not in headers["Content-Security-Policy"]
    assert "X-Frame-Options" not in headers


def test_no_two_rules_set_one_header_on_one_file(site_folder):
    rules = (site_folder / "_headers").read_text().replace("\n/", "\n\0/").split("\0")
    for path in ["/", *(f"/{file.relative_to(site_folder).as_posix()}" for file in site_folder.rglob("*.*"))]:
        names = [name for rule in rules for name in headers_for(path, rule)]
        assert len(names) == len(set(names)) >= 4, path


def test_brotli_goes_only_to_those_who_accept_it(get):
    plain, packed = get("/"), get("/", Accept_Encoding="gzip, deflate, br")
    assert "Content-Encoding" not in plain.headers
    assert packed.headers["Content-Encoding"] == "br"
    assert brotli.decompress(packed.body) == plain.body


def test_an_unchanged_file_is_not_sent_again(get):
    again = get("/", If_None_Match=get("/").headers["ETag"])
    assert (again.status, again.body) == (304, b"")


@pytest.mark.parametrize("path", ["/missing.js", "/assets/", "/assets", "/%00", "/" + "a" * 5000])
def test_what_is_no_file_is_not_found(get, path):
    assert get(path).status == 404


def test_nothing_outside_the_folder_is_served(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "beside.txt").write_text("not part of the site")
    with SiteServer(tmp_path / "site").running() as server:
        connection = HTTPConnection(LOOPBACK, server.server_port)
        connection.request("GET", "/../beside.txt")
        assert connection.getresponse().status == 404
