"""Real Chromium on the built site. A test fails on any console error, page error or foreign request."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from alkort.cli.server import SiteServer
from tests.browser.hosts import Host
from tools.testing import chromium
from tools.testing.driver import Driver

PATIENCE_MS = 90_000

# Names for loopback that are not secure contexts, to stand for other people's plain-http sites.
TEST_HOSTS = "--host-resolver-rules=MAP *.test 127.0.0.1"

# Leaves WebAssembly unoptimised: most tests are over before that would pay.
QUICK_START = "--js-flags=--liftoff-only"
# The art has no say in the layout, and drawing it without a GPU takes a sixth of a test's time.
NO_PICTURES = "--blink-settings=imagesEnabled=false"

expect.set_options(timeout=PATIENCE_MS)


class Watch:
    """Gathers what went wrong in a test's pages."""

    def __init__(self, site):
        self.problems = []
        self._expected = []
        self._hosts = {urlsplit(site).netloc}

    def allow(self, *fragments):
        """Let pass the problems whose text holds one of these."""
        self._expected += fragments

    def allow_origin(self, url):
        self._hosts.add(urlsplit(url).netloc)

    def attach(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.problems.append(f"page error: {event.error}"))
        context.on("request", self._on_request)

    def unexpected(self):
        return [text for text in self.problems if not any(fragment in text for fragment in self._expected)]

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"console error: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.netloc not in self._hosts:
            self.problems.append(f"request to another origin: {request.url}")


@pytest.fixture(scope="session")
def site(site_folder):
    """The address of the site, served with its production headers."""
    with SiteServer(site_folder).running() as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def quick_browser(playwright):
    return chromium.launch(playwright, TEST_HOSTS, QUICK_START, NO_PICTURES)


@pytest.fixture(scope="session")
def usual_browser(playwright):
    return chromium.launch(playwright, TEST_HOSTS)


@pytest.fixture
def browser(request):
    as_shipped = request.node.get_closest_marker("as_shipped")
    return request.getfixturevalue("usual_browser" if as_shipped else "quick_browser")


@pytest.fixture
def watch(site):
    watch = Watch(site)
    yield watch
    assert watch.unexpected() == []


@pytest.fixture
def new_context(browser, watch, new_host):
    """Makes a watched browser profile from Playwright's options, such as `viewport` or `locale`.

    The service worker is off unless `service_workers="allow"`, which spares each test the precaching.
    It asks for `new_host` so that servers stop after the pages, which may still be fetching from them.
    """
    contexts = []

    def make(**options):
        defaults = {"viewport": {"width": 800, "height": 600}, "locale": "en-GB", "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        watch.attach(context)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def game(page, site):
    return Driver(page, site)


@pytest.fixture
def new_host(site_folder, watch):
    """Starts a `Host` of this test's own, for the built site unless given another folder."""
    with ExitStack() as running:

        def start(folder=site_folder, **options):
            host = running.enter_context(Host(folder, **options).running())
            watch.allow_origin(host.url)
            return host

        yield start


@pytest.fixture
def publish(page, watch, new_host, tmp_path):
    """Shows some HTML as a post on somebody else's site."""
    host = new_host(tmp_path, headers={"Content-Type": "text/html; charset=utf-8"})
    address = host.url.replace("127.0.0.1", "blog.test")
    watch.allow_origin(address)

    def show(html):
        head = '<!doctype html><html lang="en"><title>A post</title><link rel="icon" href="data:,">'
        (tmp_path / "index.html").write_text(head + html, "utf-8")
        page.goto(address)

    return show


@pytest.fixture
def profile(playwright, watch, new_host, tmp_path):
    """A browser profile on disk. A private one has too small a cache, and cannot install anything."""
    with chromium.launch_profile(playwright, tmp_path, QUICK_START) as context:
        context.set_default_timeout(PATIENCE_MS)
        watch.attach(context)
        yield context
