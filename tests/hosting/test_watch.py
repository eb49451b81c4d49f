from urllib.request import ProxyHandler, build_opener

from tools.site.watch import WatchServer

visit = build_opener(ProxyHandler({})).open


def test_a_served_page_hears_of_a_rebuild_and_the_build_is_left_as_it_was(tmp_path):
    (tmp_path / "index.html").write_text("<title>Alkort</title>")
    (tmp_path / "sw.js").write_text("precache()")
    with WatchServer(tmp_path).running() as server:
        assert visit(server.url).read() == b'<title>Alkort</title><script src="_watch.js"></script>'
        assert b'EventSource("_watch")' in visit(server.url + "_watch.js").read()
        assert visit(server.url + "sw.js").read() == b""
        with visit(server.url + "_watch") as events:
            server.reload_pages()
            assert events.read() == b"data: rebuilt\n\n"
    assert (tmp_path / "index.html").read_text() == "<title>Alkort</title>"
