"""Finds the reason keys that some source code can make, without running it.

It starts at each `because(...)` and `Reason(...)`, and traces the key back through variables, conditionals, tables,
parameters and function results. What cannot be traced becomes `*`, so `f"skill-{name}"` may give the pattern `skill-*`.
"""

import ast
import re
from collections import defaultdict
from itertools import product
from posixpath import dirname

UNKNOWN = ast.Constant("*")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SEQUENCES = (ast.Tuple, ast.List, ast.Set)


def last_name(node):
    """Return `c` for both `c` and `a.b.c`."""
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _is_a_string(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and node is not UNKNOWN


class Source:
    """An index of some modules, given as their text by file name."""

    def __init__(self, texts):
        self.words = set()
        """Every string, whole number and name in the code, spelled as it would be in a key."""
        self._calls = defaultdict(list)
        self._functions = defaultdict(list)
        self._results = defaultdict(list)
        self._bindings = defaultdict(list)
        """By scope and name: what is assigned, and the steps from that value to the name (see `_parts`)."""
        self._globals = defaultdict(list)
        self._attributes = defaultdict(list)
        """By name alone, whatever the class: what class bodies and keyword arguments assign, in the same form."""
        self._fields = defaultdict(list)
        """By a field's name: each class that declares it, with its position there."""
        self._traced = {}
        self._being_filled_in = set()
        for file, text in texts.items():
            module = ast.parse(text)
            self._index(module, file, (module,))

    def keys(self):
        """Return each key or pattern, with the places that can make it."""
        places = defaultdict(set)
        for call, argument in self._key_arguments():
            for key in self._strings(argument) - {""}:
                places[key].add(call.file)
        return places

    def _key_arguments(self):
        for call in (*self._calls["because"], *self._calls["Reason"]):
            if call.scopes[0] not in self._functions["because"]:
                yield call, call.args[0]
        for call in self._calls["partial"]:
            if last_name(call.args[0]) == "because":
                yield call, call.args[1]
        for call in self._calls["map"]:
            if last_name(call.args[0]) == "because":
                yield from ((call, item) for item in self._parts(call.args[1:], "item"))

    def _index(self, node, file, scopes):
        node.file, node.scopes = file, scopes
        word = node.value if isinstance(node, ast.Constant) else last_name(node)
        if isinstance(word, str | int):
            self.words.add(re.sub("[ _]", "-", str(word).lower()))
        match node:
            case ast.Call():
                self._calls[last_name(node.func)].append(node)
            case ast.Assign():
                for target in node.targets:
                    self._bind(target, node.value, (), scopes[0])
            case ast.keyword():
                self._attributes[node.arg].append((node.value, ()))
            case ast.ClassDef():
                fields = [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
                for position, name in enumerate(fields):
                    self._fields[name].append((node.name, position))
                scopes = (node, *scopes)
            case ast.AnnAssign() | ast.NamedExpr() if node.value:
                self._bind(node.target, node.value, (), scopes[0])
            case ast.For() | ast.comprehension():
                self._bind(node.target, node.iter, ("item",), scopes[0])
            case ast.Return() if node.value:
                self._results[scopes[0]].append(node.value)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._functions[node.name].append(node)
                scopes = (node, *scopes)
        for child in ast.iter_child_nodes(node):
            self._index(child, file, scopes)

    def _bind(self, target, value, steps, scope):
        if isinstance(target, SEQUENCES):
            for position, part in enumerate(target.elts):
                self._bind(part, value, (*steps, position), scope)
        elif isinstance(target, ast.Name):
            self._bindings[scope, target.id].append((value, steps))
            if isinstance(scope, ast.Module):
                self._globals[target.id].append((value, steps))
            elif isinstance(scope, ast.ClassDef):
                self._attributes[target.id].append((value, steps))

    def _strings(self, node):
        """Return the strings that an expression can be, with `*` for whatever is not known."""
        found = set()
        for origin in self._origins(node):
            if origin in self._being_filled_in:  # As in `kind = f"{kind}-anyway"`.
                continue
            if isinstance(origin, ast.JoinedStr):
                self._being_filled_in.add(origin)
                parts = [self._strings(part) or {"*"} for part in origin.values]
                self._being_filled_in.remove(origin)
                found.update(map("".join, product(*parts)))
            elif isinstance(origin, ast.Attribute) and not self._being_filled_in:
                if origin.attr != "kind":  # That is another reason's key, which is checked where it is made.
                    for literal in self._literals_stored_as(origin.attr):
                        found |= self._strings(literal)
            elif not isinstance(origin, ast.Constant):
                found.add("*")
            elif origin.value is not None:
                found.add(str(origin.value))
        return found

    def _origins(self, node):
        """Return the expressions, such as literals, that a value can come from."""
        if node not in self._traced:
            self._traced[node] = []  # This ends the search if the value depends on itself.
            sources = self._sources(node)
            origins = [node] if sources is None else [origin for each in sources for origin in self._origins(each)]
            self._traced[node] = list(dict.fromkeys(origins))
        return self._traced[node]

    def _sources(self, node):
        """Go one step back from an expression. Return None if it cannot be traced further."""
        match node:
            case ast.IfExp():
                return [node.body, node.orelse]
            case ast.BoolOp():
                return node.values if isinstance(node.op, ast.Or) else node.values[-1:]
            case ast.BinOp(op=ast.BitOr()):
                return [node.left, node.right]
            case ast.NamedExpr() | ast.FormattedValue():
                return [node.value]
            case ast.Name():
                return self._values_of(node)
            case ast.Subscript():
                return self._parts([node.value], "lookup")
            case ast.Call(func=ast.Attribute(attr="get")):
                return [*self._parts([node.func.value], "lookup"), *node.args[1:]]
            case ast.Call(func=ast.Name(id="next")):
                return [*self._parts(node.args[:1], "item"), *node.args[1:]]
            case ast.Call():
                return [result for function in self._called_by(node) for result in self._results[function]] or None
        return None

    def _called_by(self, call):
        """Return the nearest functions with the called name: in the same file, the same folder, or else anywhere."""
        functions = self._functions[last_name(call.func)]
        in_the_file = [each for each in functions if each.file == call.file]
        if in_the_file or not isinstance(call.func, ast.Name):
            return in_the_file
        return [each for each in functions if dirname(each.file) == dirname(call.file)] or functions

    def _values_of(self, name):
        for scope in name.scopes:
            values = self._arguments(scope, name.id) if isinstance(scope, FUNCTIONS) else []
            values += self._assigned(self._bindings[scope, name.id])
            if values:
                return values
        return self._assigned(self._globals[name.id]) or None  # It is imported.

    def _assigned(self, bindings):
        values = []
        for value, steps in bindings:
            parts = [value]
            for step in steps:
                parts = self._parts(parts, step)
            values += parts
        return values

    def _literals_stored_as(self, attribute):
        """Return the strings and tuples that any class stores under an attribute's name."""
        values = self._assigned(self._attributes[attribute])
        for class_name, position in self._fields[attribute]:
            values += [call.args[position] for call in self._calls[class_name] if position < len(call.args)]
        kinds = (ast.Tuple, ast.JoinedStr, ast.IfExp)
        return [each for each in values if isinstance(each, kinds) or _is_a_string(each)] or [UNKNOWN]

    def _arguments(self, function, parameter):
        """Return what a function's calls pass for a parameter. Calls are matched by name; a method's, in its folder."""
        positional = [each.arg for each in (*function.args.posonlyargs, *function.args.args) if each.arg != "self"]
        if parameter not in positional:
            return []
        position = positional.index(parameter)
        is_a_method = isinstance(function.scopes[0], ast.ClassDef)
        folder = dirname(function.file)
        values = []
        for call in self._calls[function.name]:
            if is_a_method and not (isinstance(call.func, ast.Attribute) and dirname(call.file) == folder):
                continue
            namesakes = self._functions[function.name]
            if call.file == function.file or not any(each.file == call.file for each in namesakes):
                values += call.args[position : position + 1]
                values += [keyword.value for keyword in call.keywords if keyword.arg == parameter]
        return values or [UNKNOWN]

    def _parts(self, containers, step):
        """Take a step into containers: to an "item" of a loop, the result of a "lookup", or a position in a tuple."""
        parts = []
        for origin in (origin for container in containers for origin in self._origins(container)):
            match origin:
                case ast.Tuple() | ast.List() | ast.Set():
                    parts += origin.elts[step : step + 1] if isinstance(step, int) else origin.elts
                case ast.Dict():
                    parts += origin.values if step == "lookup" else origin.keys
                case ast.Attribute() if isinstance(step, int):
                    tuples = [each for each in self._literals_stored_as(origin.attr) if isinstance(each, ast.Tuple)]
                    parts += self._parts(tuples, step) or [UNKNOWN]
                case ast.DictComp():
                    parts.append(origin.value if step == "lookup" else origin.key)
                case ast.GeneratorExp() | ast.ListComp():
                    parts.append(origin.elt)
                case ast.Call(func=ast.Attribute(attr="items")):
                    table = [origin.func.value]
                    pairs = product(self._parts(table, "item"), self._parts(table, "lookup"))
                    parts += [ast.Tuple(list(pair)) for pair in pairs]
                case ast.Constant(value=None):
                    pass
                case _:
                    parts.append(UNKNOWN)
        return parts
