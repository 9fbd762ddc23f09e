"""A served lab is downloaded once, although a browser caches nothing for its sandboxed frame."""

from tests.tools import labbing
from tests.tools.relay import relay

ASK_THE_PAGE = """(url) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data.status);
  parent.postMessage({ kind: "fetch", url: new URL(url, location).href }, "*", [port2]);
})"""


def test_a_reload_downloads_under_2_mb_and_the_frame_is_given_only_jupyterlites_files(page, server):
    with relay(server.url) as between:
        page.goto(f"{between.url}/voila/render/en/labs/00-count-the-cards.ipynb")
        labbing.ready(page)
        first = between.received
        page.reload()
        labbing.ready(page)
        assert first > 20e6 and between.received - first < 2e6
        addresses = ["/lite/jupyter-lite.json", "/", "/lite/../notices", "/lite/%2e%2e/notices"]
        assert [page.frames[1].evaluate(ASK_THE_PAGE, url) for url in addresses] == [200, 403, 403, 403]
