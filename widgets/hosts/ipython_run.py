"""Runs a notebook's cells in IPython, one statement at a time, and keeps what each statement shows and computes."""

import ast
import io
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from ipywidgets import Widget, widget_serialization
from traitlets.config import Config

WIDGET = "application/vnd.jupyter.widget-view+json"
_LONGEST_VALUE = 200_000
"""The most characters in a value that is written into the static site's code."""
Output = dict[str, Any]
"""One output of a cell, in the notebook format."""


@dataclass
class Statement:
    """A top-level statement that ran without an error."""

    node: ast.stmt
    is_last: bool
    """Whether it is the cell's closing expression, whose value is shown."""
    has_output: bool = False
    shows_a_widget: bool = False
    values: dict[str, str] = field(default_factory=dict)
    """The plain values that it assigned or changed, as Python text, by name."""


@dataclass
class CellRun:
    """What came of running one cell."""

    statements: list[Statement] = field(default_factory=list)
    outputs: list[Output] = field(default_factory=list)
    widgets: list[Widget] = field(default_factory=list)
    error: Exception | None = None


class _Publisher(DisplayPublisher):
    """Collects what is displayed."""

    outputs: list[Output]

    def publish(self, data: Any, metadata: Any = None, *_: Any, **named: Any) -> None:
        transient = named.get("transient") or {}
        output = {"output_type": "display_data", "data": data, "metadata": metadata or {}, "transient": transient}
        if not named.get("update"):
            self.outputs.append(output)
            return
        for earlier in self.outputs:
            if earlier.get("transient") == transient:
                earlier.update(output)

    def clear_output(self, wait: bool = False) -> None:
        self.outputs.clear()


class _Printed(io.TextIOBase):
    """Collects what is printed, in order with what is displayed."""

    def __init__(self, outputs: list[Output]) -> None:
        self._outputs = outputs

    def write(self, text: str) -> int:
        if not self._outputs or self._outputs[-1]["output_type"] != "stream":
            self._outputs.append({"output_type": "stream", "name": "stdout", "text": []})
        self._outputs[-1]["text"].append(text)
        return len(text)


class Shell(InteractiveShell):
    """IPython with no terminal. There can be only one in a process."""

    @classmethod
    def start(cls) -> "Shell":
        config = Config(HistoryManager=Config(enabled=False))
        return cls.instance(config=config, display_pub_class=_Publisher)

    def enable_gui(self, gui: object = None) -> None:
        """Do nothing. `%matplotlib inline` calls this, and needs no event loop."""

    def run(self, code: str) -> CellRun:
        """Run a cell as a notebook would."""
        run = CellRun()
        self.display_pub.outputs = run.outputs  # type: ignore[attr-defined]
        with redirect_stdout(_Printed(run.outputs)):
            try:
                for statement in _statements(self.transform_cell(code)):  # type: ignore[no-untyped-call]
                    self._run_statement(statement, run.outputs)
                    run.statements.append(statement)
            except Exception as error:
                run.error = error
            self.events.trigger("post_execute")  # This shows any plots that are still open.
        run.widgets = _widgets(run.outputs)
        return run

    def _run_statement(self, statement: Statement, outputs: list[Output]) -> None:
        node, names = statement.node, self.user_ns
        mentioned, known, shown = names_in(node), set(names), list(outputs)
        before = {name: _as_text(names[name]) for name in mentioned & known}
        value = execute(node, names)
        if statement.is_last and value is not None:
            display(value)  # type: ignore[no-untyped-call]
        new = [output for output in outputs if not any(output is earlier for earlier in shown)]
        statement.has_output, statement.shows_a_widget = bool(new), bool(_widgets(new))
        assigned = assigned_by(node)
        for name in sorted(names.keys() & (mentioned | (names.keys() - known))):
            text = _as_text(names[name])
            if text and (name in assigned or text != before.get(name)):
                statement.values[name] = text


def execute(node: ast.stmt, names: dict[str, Any]) -> object:
    """Run a statement, and return its value if it is an expression."""
    if isinstance(node, ast.Expr):
        return eval(compile(ast.Expression(node.value), "<cell>", "eval"), names)
    exec(compile(ast.Module([node], []), "<cell>", "exec"), names)
    return None


def assigned_by(node: ast.AST) -> set[str]:
    """Return the names that a statement assigns, defines or imports."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        return {node.id}
    if isinstance(node, ast.comprehension):
        return set()
    return {name for child in ast.iter_child_nodes(node) for name in assigned_by(child)}


def names_in(node: ast.AST) -> set[str]:
    """Return every name that a statement uses or assigns."""
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} | assigned_by(node)


def _statements(code: str) -> list[Statement]:
    """Split a cell into statements. Each computed argument of a closing call gets a statement of its own."""
    nodes = ast.parse(code).body
    if not nodes or not isinstance(nodes[-1], ast.Expr) or code.rstrip().endswith(";"):
        return [Statement(node, False) for node in nodes]
    *earlier, last = nodes

    def computed_first(argument: ast.expr) -> ast.expr:
        if isinstance(argument, ast.Starred):
            return ast.Starred(computed_first(argument.value), ast.Load())
        if isinstance(argument, ast.Constant | ast.Name):
            return argument
        name = f"_argument_{len(earlier)}"
        earlier.append(ast.Assign([ast.Name(name, ast.Store())], argument))
        return ast.Name(name, ast.Load())

    if isinstance(last, ast.Expr) and isinstance(last.value, ast.Call):
        last.value.args = [computed_first(argument) for argument in last.value.args]
        for keyword in last.value.keywords:
            keyword.value = computed_first(keyword.value)
    return [Statement(ast.fix_missing_locations(node), node is last) for node in (*earlier, last)]


def _widgets(outputs: list[Output]) -> list[Widget]:
    """Return the widgets among some outputs, without any that have since been closed."""
    ids = (output["data"][WIDGET]["model_id"] for output in outputs if WIDGET in output.get("data", ()))
    found = (widget_serialization["from_json"](f"IPY_MODEL_{model}", None) for model in ids)
    return [widget for widget in found if isinstance(widget, Widget)]


def _as_text(value: object) -> str:
    """Return Python text for text, numbers, and lists and dicts of them. For any other value, return ""."""
    with suppress(TypeError, ValueError, RecursionError):
        text = repr(_plain(value))
        if len(text) <= _LONGEST_VALUE:
            ast.literal_eval(text)  # It fails for an infinite number.
            return text
    return ""


def _plain(value: Any) -> object:
    if type(value).__module__ == "numpy" and getattr(value, "shape", None) == ():
        value = value.item()
    if value is None or type(value) in (str, int, float, bool):
        return value
    if type(value) is dict:
        return {_plain(key): _plain(each) for key, each in value.items()}
    if type(value) in (list, tuple, set):
        return type(value)(map(_plain, value))
    raise TypeError(type(value).__name__)
