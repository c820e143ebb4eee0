"""Picks out the statements of a user's Python files that some call needs. It runs nothing."""

import ast
import copy
import os
import re
import sys
from types import ModuleType
from typing import Any, Dict, Iterator, List, Optional, Sequence, Set, Tuple

import graze_rewriting
import graze_shapes
from graze_absent import Absent
from graze_needs import (DEFINITIONS, FUNCTIONS, IMPORTS, Effects, Functions, Uses, dotted, head_of,
                         in_scope, locals_of, name_of)

SETS_A_GAME_UP = re.compile(r"(?i)_?(init|initiali[sz]e|setup|load|start|main)(_?game)?")


class Statement:
    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        self.effects = Effects([node])
        self.is_needed = False
        self.changes: Set[str] = set()

    def leaves_empty(self) -> bool:
        return isinstance(self.node, ast.Assign) and getattr(self.node.value, "value", 0) is None


def only_guards_imports(node: ast.Try) -> bool:
    """It gives up if any is missing, and has nothing to put in its place."""
    return (all(isinstance(part, IMPORTS) for part in node.body)
            and not Effects([*node.handlers, *node.orelse, *node.finalbody]).binds)


def globals_set_by(function: ast.FunctionDef) -> Iterator[ast.stmt]:
    """Those of its assignments that would mean the same outside it, and need nothing more."""
    own = locals_of(function) | Effects(function.body).changes
    for part in function.body:
        if isinstance(part, ast.Assign) and own.isdisjoint(
                node.id for node in ast.walk(part) if isinstance(node, ast.Name)):
            yield copy.deepcopy(part)


def statements_in(block: List[ast.stmt]) -> Iterator[Tuple[ast.stmt, bool]]:
    """Each with whether it is part of the game's start, which is not run as a whole."""
    for node in block:
        if isinstance(node, IMPORTS):
            if getattr(node, "module", "") != "__future__":
                for alias in node.names:
                    yield type(node)(**dict(vars(node), names=[alias])), False
        elif isinstance(node, ast.Try) and only_guards_imports(node):
            yield from statements_in(node.body)
        elif isinstance(node, ast.While):
            yield from ((part, True) for part in node.body if isinstance(part, DEFINITIONS))
        elif isinstance(node, (ast.If, ast.For, ast.With, ast.Try)) and any(
                isinstance(part, ast.While) or getattr(part, "id", "") == "__name__"
                for part in in_scope([node])):
            if not isinstance(node, ast.For):
                yield from ((part, True) for part, _ in statements_in(node.body))
                yield from statements_in(getattr(node, "orelse", []))
        else:
            yield node, False
            if isinstance(node, ast.FunctionDef) and SETS_A_GAME_UP.fullmatch(node.name):
                yield from ((part, True) for part in globals_set_by(node))


class Scope:
    """A file, or the inside of a function that holds the one that is wanted."""

    def __init__(self, file: str, label: str, block: List[ast.stmt]) -> None:
        self.file = file
        self.label = label  # What tracebacks call it.
        self.module = ModuleType(f"graze_module_{id(self)}")
        self.names = vars(self.module)
        found = [(Statement(node), is_spare) for node, is_spare in statements_in(block)]
        bound = {name for one, is_spare in found if not is_spare and not one.leaves_empty()
                 for name in one.effects.binds}
        self.statements = [one for one, is_spare in found if not is_spare
                           or (one.effects.binds and not one.effects.binds & bound)]
        self.libraries = {name_of(alias) for one in self.statements
                          if isinstance(one.node, ast.Import) for alias in one.node.names}
        self.functions = {one.node.name for one in self.statements
                          if isinstance(one.node, DEFINITIONS)}
        self.aliases = {pair for one in self.statements for pair in one.effects.aliases if pair[1]}
        self.waiting = iter(self.statements)
        self.is_started = False
        self.starred: List[Any] = []
        self.error: Optional[BaseException] = None


class Selection:
    def __init__(self, modules: Dict[str, str], defaults: Dict[str, Any], is_homework: bool,
                 divides_freely: bool) -> None:
        self.defaults = defaults  # The names behind every module's own.
        self.modules = modules
        self.is_homework = is_homework
        self.divides_freely = divides_freely
        self.scopes: Dict[str, Scope] = {}
        self.uses = Uses()
        self.functions = Functions()
        self.methods: List[Tuple[Scope, Any]] = []  # That nothing needs yet.
        self.holders: List[Tuple[Scope, List[str], Any]] = []  # Functions, by their paths.
        self.nested: List[Tuple[Scope, List[str], Scope]] = []

    def select(self, file: str, label: str, text: str, calls: str) -> Scope:
        own = self.add_file(file, label, text)
        if own.error:
            raise own.error
        self.use(own, ast.parse(calls, mode="eval"))
        while self.find_more_needs():
            pass
        return own

    def add_file(self, file: str, label: str, text: Optional[str] = None) -> Scope:
        divide = graze_rewriting.divided_freely if self.divides_freely else None
        try:
            if text is None:
                with open(file, encoding="utf-8-sig", errors="replace") as source:
                    text = source.read()
            tree, divide = graze_rewriting.parsed(text, label, self.is_homework, divide)
            if not self.scopes:
                compile(tree, label, "exec")  # It finds more, such as a stray `return`.
            scope = Scope(file, label, tree.body)
            if not self.is_homework:
                self.defaults["xrange"] = range
        except (SyntaxError, ImportError, OSError, ValueError) as error:
            scope = Scope(file, label, [])
            scope.error = error
        scope.names.update(__builtins__=self.defaults, __file__=file, _graze_divided=divide,
                           _graze_scope=scope)
        sys.modules[scope.module.__name__] = scope.module
        self.scopes[file] = scope
        for statement in scope.statements:
            self.functions.add(statement.node)
        return scope

    def file_of(self, name: str, level: int, importer: Scope) -> Optional[str]:
        """Its folder, if it is a package with no file. None if it is not the project's."""
        if level == 0:
            found = self.modules.get(name)
            if found is None and any(other.startswith(name + ".") for other in self.modules):
                return name + os.sep
            # A random.py that imports `random` means Python's.
            is_itself = found == importer.file and os.path.basename(found) == name + ".py"
            return None if is_itself else found
        path = importer.file
        for _ in range(level):
            path = os.path.dirname(path)
        path = os.path.join(path, *name.split("."))
        files = [os.path.join(path, "__init__.py"), path + ".py"] if importer.file else []
        return next((os.path.realpath(file) for file in files if os.path.isfile(file)),
                    path + os.sep if importer.file and os.path.isdir(path) else None)

    def is_a_librarys(self, name: str, wanted: Sequence[str], importer: Scope) -> bool:
        """A package's own math.py does not hide Python's. A game's platform.py is meant to."""
        if self.file_of(name, 0, importer) is None:
            return True
        top = name.partition(".")[0]
        if top not in getattr(sys, "stdlib_module_names", ("math", "random")) and top != "pygame":
            return False
        own = self.scope_of(name, 0, importer)
        return not own or not any(one.effects.binds.intersection(wanted) for one in own.statements)

    def scope_of(self, name: str, level: int, importer: Scope) -> Optional[Scope]:
        file = self.file_of(name, level, importer)
        if file is None or file.endswith(os.sep):
            return None
        return self.scopes.get(file) or self.add_file(file, os.path.basename(file))

    def reach(self, name: str, level: int, importer: Scope) -> None:
        parts = name.split(".")
        for count in range(0 if level else 1, len(parts) + 1):
            self.scope_of(".".join(parts[:count]), level, importer)

    def use(self, scope: Scope, code: ast.AST) -> None:
        if isinstance(code, DEFINITIONS):
            for part in head_of(code):
                self.excuse(part)
        if isinstance(code, ast.ClassDef):
            self.methods += [(scope, part) for part in code.body if isinstance(part, FUNCTIONS)]
            for other in head_of(code) + [*code.body]:
                if not isinstance(other, FUNCTIONS):
                    self.use(scope, other)
            return
        for found in self.uses.add(code):
            if isinstance(found, IMPORTS):
                start = getattr(found, "module", None)
                for alias in found.names:
                    self.uses.names.update(alias.name.split("."))
                    self.reach(f"{start}.{alias.name}" if start else alias.name,
                               getattr(found, "level", 0), scope)
            elif isinstance(found, ast.Call) and found.args and dotted(found.func)[-1] in (
                    "import_module", "__import__"):
                self.reach(str(getattr(found.args[0], "value", "")), 0, scope)
            elif isinstance(found, ast.Call) and found.args and dotted(found.func) == [
                    "graze_import"]:
                self.neighbour(str(getattr(found.args[0], "value", "")))
        self.uses.names.update(
            node.attr for node in ast.walk(code) if isinstance(node, ast.Attribute)
            and isinstance(node.value, ast.Call) and dotted(node.value.func) == ["graze_import"])
        graze_rewriting.guard(code, self.is_homework)

    def neighbour(self, path: str) -> Scope:
        """By its path from the first file's folder."""
        file = os.path.realpath(os.path.join(os.path.dirname(next(iter(self.scopes))), path))
        return self.scopes.get(file) or self.add_file(file, os.path.basename(file))

    def excuse(self, code: ast.AST) -> None:
        """Pasted code may lack its base classes and decorators, and do without them."""
        for node in () if self.is_homework else ast.walk(code):
            if isinstance(node, ast.Name):
                cause = f"NameError: name '{node.id}' is not defined"
                self.defaults.setdefault(node.id, Absent(node.id, cause))

    def is_needed(self, scope: Scope, statement: Statement) -> bool:
        names, node, effects = self.uses.names, statement.node, statement.effects
        # `hit = hit(a, b)` tries a function out, and loses it.
        if isinstance(node, ast.Assign) and effects.binds & effects.calls & scope.functions:
            return False
        if effects.calls or effects.changes:
            statement.changes = self.functions.changed_by(effects)
            statement.changes |= {whole for part, whole in scope.aliases
                                  if part in statement.changes}
            if not isinstance(node, ast.Assign):
                statement.changes -= scope.libraries
        if isinstance(node, FUNCTIONS) and self.is_called(node) and graze_shapes.is_a_method(
                [parameter.arg for parameter in node.args.args]):
            return True
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            if dotted(node.value.func)[:2] == ["sys", "path"]:
                return True
        return not (names.isdisjoint(effects.binds) and names.isdisjoint(statement.changes))

    def is_called(self, method: Any) -> bool:
        return bool(method.name in self.uses.members or method.name in self.uses.names
                    or method.name.endswith("__") or "getattr" in self.uses.names)

    def find_more_needs(self) -> bool:
        before = len(self.uses.names), len(self.uses.members), len(self.scopes), len(self.nested)
        for scope in [*self.scopes.values(), *(inner for _, _, inner in self.nested)]:
            for statement in reversed(scope.statements):
                if not statement.is_needed and self.is_needed(scope, statement):
                    statement.is_needed = True
                    self.use(scope, statement.node)
                    self.note_holders(scope, [], statement.node)
        methods, self.methods = self.methods, []
        for scope, method in methods:
            if self.is_called(method):
                self.use(scope, method)
            else:
                self.methods.append((scope, method))
        holders, self.holders = self.holders, []
        for scope, path, function in holders:
            if any((path[-1], getattr(part, "name", "")) in self.uses.pairs
                   for part in in_scope(function.body) if isinstance(part, DEFINITIONS)):
                self.add_inside(scope, path, function)
            else:
                self.holders.append((scope, path, function))
        return len(self.methods) != len(methods) or before != (
            len(self.uses.names), len(self.uses.members), len(self.scopes), len(self.nested))

    def note_holders(self, scope: Scope, path: List[str], node: ast.stmt) -> None:
        if isinstance(node, FUNCTIONS) and scope.label == next(iter(self.scopes.values())).label:
            if any(isinstance(part, DEFINITIONS) for part in in_scope(node.body)):
                self.holders.append((scope, path + [node.name], node))
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                self.note_holders(scope, path + [node.name], member)

    def add_inside(self, outer: Scope, path: List[str], function: Any) -> None:
        """Its body is run as if it were a file, so that `outer.inner` can be called."""
        body = copy.deepcopy(function.body)
        for node in (part for statement in body for part in ast.walk(statement)):
            if isinstance(node, ast.Nonlocal):
                setattr(node, "__class__", ast.Global)
        inner = Scope(outer.file, outer.label, body)
        inner.statements[:] = [one for one in inner.statements if not any(
            isinstance(part, ast.Return) for part in in_scope([one.node]))]
        for name in locals_of(function):
            inner.names[name] = Absent(name, f"NameError: name '{name}' is not defined")
        self.nested.append((outer, path, inner))
