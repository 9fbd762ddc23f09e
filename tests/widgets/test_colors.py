import pytest
from ipywidgets import HTML

from cardschool import share
from tests.tools.browsing import CARDSCHOOL, fetch, running
from tests.tools.learner import parts
from widgets import euchre


@pytest.fixture(scope="module")
def server():
    with running([*CARDSCHOOL, "serve"]) as server:
        yield server


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/static/colours.css", "/voila/templates/cardschool/static/colours.css"])
def test_the_pages_are_served_the_colours(server, path):
    reply = fetch(server.url + path)
    assert (reply.headers.get_content_type(), reply.read()) == ("text/css", share.COLOURS.read_bytes())


def test_a_table_carries_the_same_colours():
    colours = share.COLOURS.read_text(encoding="utf-8")
    assert "--paper:" in colours and any(colours in part.value for part in parts(euchre.try_scoring(), HTML))
