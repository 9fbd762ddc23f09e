"""Other libraries' private names: each still does what we use it for, and only `internals.py` uses them."""

import ast
import asyncio
import importlib
import inspect
import re
import textwrap
from contextlib import contextmanager
from pathlib import Path

import pytest
from ipywidgets import Button
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application
from voila.app import Voila

from cardschool.server.internals import SurroundedHandler, VoilaOnOurLoop
from tests.tools.browsing import fetch
from widgets.ui import internals

ROOT = Path(__file__).parents[2]
OURS = ("cards", "cardschool", "widgets")
PUBLIC = re.compile(r"[^_].*|_|__\w+__|_repr_\w+_|_asdict|_field_defaults|_fields|_make|_replace")
"""With IPython's display protocol, and a named tuple's methods."""


def test_a_widget_starts_with_the_classes_that_it_is_given():
    button = Button(**internals.with_classes("move", "answer"))
    assert list(button.get_state()["_dom_classes"]) == ["move", "answer"]
    assert internals.classes_of(button.remove_class("answer").add_class("spot")) == {"move", "spot"}


def test_a_request_is_surrounded_from_its_preparation_to_its_error_page():
    steps = []

    class Failing(SurroundedHandler):
        @contextmanager
        def surroundings(self):
            steps.append("enter")
            yield
            steps.append("leave")

        def prepare(self):
            steps.append("prepare")

        def write_error(self, status_code, **details):
            steps.append(status_code)

    async def ask():
        socket, port = bind_unused_port()
        server = HTTPServer(Application([("/", Failing)]))
        server.add_socket(socket)
        await asyncio.to_thread(fetch, f"http://127.0.0.1:{port}/")
        server.stop()

    asyncio.run(ask())
    assert steps == ["enter", "prepare", 405, "leave"]


def test_voila_chooses_a_loop_only_in_the_method_that_we_override():
    """Only on Windows does it choose, so this reads its source."""
    choosing = [
        name
        for name, method in vars(Voila).items()
        if inspect.isfunction(method) and "set_event_loop" in inspect.getsource(method)
    ]
    assert choosing == ["_init_asyncio_patch"] and choosing[0] in vars(VoilaOnOurLoop)


def is_own(node):
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("self", "cls")


def members(kind):
    """The names that a class statement defines, in its body or on `self`."""
    bound = [each for line in kind.body if not hasattr(line, "name") for each in ast.walk(line)]
    return (
        {line.name for line in kind.body if hasattr(line, "name")}
        | {each.id for each in bound if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
        | {each.attr for each in ast.walk(kind) if is_own(each) and isinstance(each.ctx, ast.Store)}
    )


def classes(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


def mentioned(node):
    match node:
        case ast.Attribute(attr=name) | ast.keyword(arg=str(name)):
            return [name]
        case ast.Call(func=ast.Name("getattr" | "setattr" | "hasattr"), args=[_, ast.Constant(name), *_]):
            return [name]
        case ast.ImportFrom(module=str(module)) if module.partition(".")[0] not in OURS:
            return [*module.split("."), *(each.name for each in node.names)]
        case ast.Import():
            return [part for each in node.names for part in each.name.split(".")]
    return []


def inherited(kind, ours):
    """The names that a class has from our own bases, or else from other libraries'."""
    names = set()
    for base in kind.__mro__[1:]:
        if (base.__module__.partition(".")[0] in OURS) == ours and base.__module__ not in ("builtins", "_io"):
            names |= {*vars(base), *members(ast.parse(textwrap.dedent(inspect.getsource(base))).body[0])}
    return names


def borrowed(source, look_up):
    """The private names that a module uses and does not define, or defines over another library's."""
    tree = ast.parse(source)
    used = {name for node in ast.walk(tree) for name in mentioned(node)}
    defined, overridden = set(), set()
    for kind in classes(tree):
        own = members(kind)
        defined |= own
        private = {name for name in own | used if not PUBLIC.fullmatch(name)}
        if private and kind.bases and kind in tree.body:
            defined |= inherited(look_up(kind.name), ours=True)
            overridden |= own & inherited(look_up(kind.name), ours=False)
    return {name for name in (used - defined) | overridden if not PUBLIC.fullmatch(name)}


@pytest.mark.slow
def test_no_other_module_uses_another_librarys_private_name():
    found = {}
    for file in (file for package in ("cardschool", "widgets") for file in (ROOT / package).rglob("*.py")):
        module = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        source = file.read_text(encoding="utf-8")
        if names := borrowed(source, lambda name, module=module: getattr(importlib.import_module(module), name)):
            found[module] = names
    assert found == {  # A name that is added here needs its test above.
        "cardschool.runtime.browser": {"_get_running_loop", "_set_running_loop"},  # See test_tab.py.
        "cardschool.server.internals": {"_execute", "_init_asyncio_patch"},
        "widgets.ui.internals": {"_dom_classes"},
        "widgets.table.canvas": {  # This is how any widget names its class in the browser. See test_canvas.py.
            f"_{part}_{name}" for part in ("model", "view") for name in ("module", "module_version", "name")
        },
    }


@pytest.mark.parametrize(
    "source",
    [
        "widget._send",
        "widget._send = None",
        "Button(_send=())",
        "getattr(widget, '_send')",
        "from ipywidgets import _send",
        "import ipywidgets._send",
        "class Ours(Button):\n def tap(self): self._send()",
        "class Ours(Button):\n def _send(self): ...",
        "class Ours(Button):\n def tap(self): self._send = None",
    ],
)
def test_each_way_of_using_one_is_noticed(source):
    assert borrowed(source, lambda name: type(name, (Button,), {})) == {"_send"}
