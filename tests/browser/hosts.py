"""A server that a test can watch and bend: sub-paths, no headers, broken downloads, new releases."""

import threading
from urllib.parse import urlsplit

from alkort.cli.server import SiteHandler, SiteServer


class HostHandler(SiteHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        fault = next((fault for part, fault in self.server.faults.items() if part in path), None)
        if self.server.is_gone:
            self.close_connection = True
        elif fault:
            self.server.faulted.append(path)
            fault(self)
        else:
            super().do_GET()

    def translate_path(self, path):
        is_ours = path.startswith(self.server.prefix)
        return super().translate_path(self.server.within(path)) if is_ours else ""

    def copyfile(self, body, connection):
        if body.getvalue():
            self.server.sent.append(urlsplit(self.path).path)
        super().copyfile(body, connection)


class Host(SiteServer):
    def __init__(self, folder, prefix="/", headers=None):
        """`headers`, if given, go on every file in place of the production ones."""
        super().__init__(folder, handler=HostHandler)
        self.prefix = prefix
        self.fixed_headers = headers
        self.faults = {}  # What to do with a request, by a part of its path.
        self.faulted = []
        self.sent = []  # The path of each file that crossed the network.
        self.is_gone = False
        self.may_go_on = threading.Event()

    @property
    def url(self):
        return super().url + self.prefix[1:]

    def headers_at(self, path):
        return super().headers_at(self.within(path)) if self.fixed_headers is None else self.fixed_headers

    def server_close(self):
        self.is_gone = True  # Connections that are kept alive outlast the listening socket.
        self.may_go_on.set()
        super().server_close()

    def within(self, path):
        return path[len(self.prefix) - 1 :]


def not_found(handler):
    handler.send_error(404)


def cut_off(handler):
    body = handler.send_head().read()
    handler.wfile.write(body[: len(body) // 2])
    handler.close_connection = True


def held(handler):
    handler.server.may_go_on.wait()
    SiteHandler.do_GET(handler)


def held_halfway(handler):
    """Sends half, and the rest once the host's `may_go_on` is set."""
    body = handler.send_head().read()
    handler.wfile.write(body[: len(body) // 2])
    handler.server.may_go_on.wait()
    handler.wfile.write(body[len(body) // 2 :])


def answered_with(body, kind="text/html"):
    return lambda handler: handler.copyfile(handler.answer({"Content-Type": kind}, body), handler.wfile)


def wait_until_stored(page):
    page.wait_for_function("document.body.dataset.offline === 'ready' && navigator.serviceWorker.controller")


def stored_files(page):
    """The paths in the service worker's caches."""
    paths = page.evaluate(
        """async () => {
            const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
            const requests = await Promise.all(stores.map((store) => store.keys()));
            return requests.flat().map(({ url }) => new URL(url).pathname);
        }"""
    )
    return set(paths)
