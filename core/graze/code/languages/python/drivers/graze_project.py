"""Loads a user's Python file and its neighbours, running only what some call needs.

A game's files also open a window, load images and loop for ever. A statement that is needed and
fails costs only the names that it would have made, each of which is then Absent.
"""

import __future__
import ast
import builtins
import importlib
import math
import os
import signal
import sys
import time
from types import FunctionType, ModuleType
from typing import Any, Dict, Iterator, List, Optional, Sequence, Set, Tuple

import graze_absent
import graze_objects
import graze_pygame
import graze_rewriting
import graze_shapes
from graze_absent import Absent
from graze_needs import (DEFINITIONS, FUNCTIONS, IMPORTS, Effects, Functions, Uses, dotted, head_of,
                         in_scope, locals_of, name_of)

# These open a window of their own.
NEVER_IMPORTED = ("turtle", "tkinter", "Tkinter")


def stop_waiting(*_: Any) -> None:
    raise KeyboardInterrupt("it waits for a player, or does not end")


class Statement:
    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        self.effects = Effects([node])
        self.is_needed = False
        self.changes: Set[str] = set()


def only_guards_imports(node: ast.Try) -> bool:
    """It gives up if any is missing, and has nothing to put in its place."""
    return (all(isinstance(part, IMPORTS) for part in node.body)
            and not Effects([*node.handlers, *node.orelse, *node.finalbody]).binds)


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


class Scope:
    """A file, or the inside of a function that holds the one that is wanted."""

    def __init__(self, file: str, label: str, block: List[ast.stmt]) -> None:
        self.file = file
        self.label = label  # What tracebacks call it.
        self.module = ModuleType(f"graze_module_{id(self)}")
        self.names = vars(self.module)
        found = [(Statement(node), is_spare) for node, is_spare in statements_in(block)]
        bound = {name for one, is_spare in found if not is_spare for name in one.effects.binds}
        self.statements = [one for one, is_spare in found if not is_spare
                           or (one.effects.binds and not one.effects.binds & bound)]
        self.libraries = {name_of(alias) for one in self.statements
                          if isinstance(one.node, ast.Import) for alias in one.node.names}
        self.functions = {one.node.name for one in self.statements
                          if isinstance(one.node, DEFINITIONS)}
        self.waiting = iter(self.statements)
        self.starred: List[Any] = []
        self.error: Optional[BaseException] = None


class Project:
    def __init__(self, modules: Dict[str, str], is_homework: bool = False,
                 divides_freely: bool = False) -> None:
        """`modules` has the file for each name that its code imports."""
        self.modules = modules
        self.is_homework = is_homework
        self.divides_freely = divides_freely
        self.scopes: Dict[str, Scope] = {}
        self.packages: Dict[str, ModuleType] = {}
        self.uses = Uses()
        self.functions = Functions()
        self.methods: List[Tuple[Scope, Any]] = []  # That nothing needs yet.
        self.holders: List[Tuple[Scope, List[str], Any]] = []  # Functions, by their paths.
        self.nested: List[Tuple[Scope, List[str], Scope]] = []
        self.deadline = time.monotonic() + 2.5  # For statements that may never end.
        self.title = "Python " + sys.version.split()[0]
        # Behind every module's own names. A pasted function has often left its imports behind.
        self.shared: Dict[str, Any] = dict(
            vars(builtins), math=math, input=stop_waiting, __import__=self.imported,
            graze_point=graze_shapes.Point, graze_shape=graze_shapes.graze_shape,
            graze_corners=graze_shapes.graze_corners, graze_getter=graze_shapes.graze_getter,
            graze_new=graze_objects.graze_new, graze_with=graze_objects.graze_with,
            graze_set=self.set_global, graze_import=lambda path: self.started(self.neighbour(path)),
            _graze_present=graze_absent.present, _graze_quietly=graze_rewriting.Quietly,
            _graze_left_out=graze_rewriting.left_out, _graze_give_up=self.give_up)

    def load(self, file: str, label: str, text: str, calls: str, uses_pygame: bool) -> Any:
        """Returns the value of `calls`, an expression that is read at the end of the file."""
        own = self.add_file(file, label, text)
        if own.error:
            raise own.error
        self.use(own, ast.parse(calls, mode="eval"))
        while self.find_more_needs():
            pass
        if uses_pygame:
            names, title = graze_pygame.names_and_title()
            self.shared.update(names)
            self.title += " with " + title
        # Graze's own modules are compiled once for all its processes. The user's leave no trace.
        sys.dont_write_bytecode = True
        library_import = importlib.import_module
        setattr(importlib, "import_module", lambda name, package=None: (
            self.started(self.scopes[self.modules[name]]) if self.modules.get(name) in self.scopes
            else library_import(name, package)))
        # Those that a function imports as it runs are started now too.
        for scope in list(self.scopes.values()):
            if not scope.error:
                self.started(scope)
        # In a circle of imports, `*` may have come too soon.
        for scope in list(self.scopes.values()):
            for source in scope.starred:
                scope.names.update({**vars(self.public_part(source)), **scope.names})
        for outer, path, inner in self.nested:
            self.run_inside(outer, path, inner)
        graze_shapes.adopt(own.names)
        if "numpy" in sys.modules and "Vector2" not in self.uses.names:
            self.shared["graze_point"] = graze_shapes.array_points(sys.modules["numpy"])
        self.shared["input"] = input
        graze_absent.is_loading = False
        graze_absent.uses.clear()
        return eval(calls, own.names)

    def set_global(self, name: str, value: Any) -> None:
        """`from settings import *` makes copies of a variable, and each of them must change."""
        everywhere = [scope.names for scope in self.scopes.values()]
        everywhere += [inner.names for _, _, inner in self.nested]
        old = next((names[name] for names in everywhere if name in names), None)
        for names in everywhere:
            found = names.get(name, old)
            if found is old or type(found) is Absent:
                names[name] = value

    # Finding what is needed.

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
            if divide is graze_rewriting.divided_as_of_old:
                self.shared["xrange"] = range
        except (SyntaxError, ImportError, OSError, ValueError) as error:
            scope = Scope(file, label, [])
            scope.error = error
        scope.names.update(__builtins__=self.shared, __file__=file, _graze_divided=divide,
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
            return None if found == importer.file else found
        path = importer.file
        for _ in range(level):
            path = os.path.dirname(path)
        path = os.path.join(path, *name.split("."))
        files = [os.path.join(path, "__init__.py"), path + ".py"] if importer.file else []
        return next((os.path.realpath(file) for file in files if os.path.isfile(file)),
                    path + os.sep if importer.file and os.path.isdir(path) else None)

    def is_a_librarys(self, name: str, wanted: Sequence[str], importer: Scope) -> bool:
        """A package's own math.py does not hide Python's. A game's platform.py is meant to."""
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
                self.shared.setdefault(node.id, Absent(node.id, cause))

    def is_needed(self, scope: Scope, statement: Statement) -> bool:
        names, node, effects = self.uses.names, statement.node, statement.effects
        # `hit = hit(a, b)` tries a function out, and loses it.
        if isinstance(node, ast.Assign) and effects.binds & effects.calls & scope.functions:
            return False
        if effects.calls or effects.changes:
            statement.changes = self.functions.changed_by(effects)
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
        body = importlib.import_module("copy").deepcopy(function.body)
        for node in (part for statement in body for part in ast.walk(statement)):
            if isinstance(node, ast.Nonlocal):
                setattr(node, "__class__", ast.Global)
        inner = Scope(outer.file, outer.label, body)
        inner.statements[:] = [one for one in inner.statements if not any(
            isinstance(part, ast.Return) for part in in_scope([one.node]))]
        for name in locals_of(function):
            inner.names[name] = Absent(name, f"NameError: name '{name}' is not defined")
        self.nested.append((outer, path, inner))

    # Running it.

    def started(self, scope: Scope) -> ModuleType:
        """In a circle of imports, it goes on from where it has got to."""
        if isinstance(scope.error, SyntaxError):
            raise ImportError(f"{scope.label} has an error at line {scope.error.lineno}")
        if scope.error:
            raise scope.error
        if "__getattr__" not in scope.names:
            scope.names["__getattr__"] = lambda name: self.run_until(scope, name)
            self.run(scope)
        return scope.module

    def run_until(self, scope: Scope, name: str) -> Any:
        if not name.startswith("__"):
            self.run(scope, name)
        if name not in scope.names:
            raise AttributeError(f"{scope.label} has no attribute '{name}'")
        return scope.names[name]

    def run(self, scope: Scope, until: str = "") -> None:
        for statement in scope.waiting:
            if statement.is_needed:
                self.run_statement(scope, statement)
            if until in scope.names:
                return

    def run_statement(self, scope: Scope, statement: Statement) -> None:
        node = statement.node
        graze_rewriting.make_members_tolerant(node)
        # Annotations often name types that the file does not import.
        lazily = __future__.annotations.compiler_flag
        code = compile(ast.Module([node], []), scope.label, "exec", lazily)
        is_timed = bool(statement.effects.calls) and hasattr(signal, "setitimer")
        if is_timed:
            signal.signal(signal.SIGALRM, stop_waiting)
            signal.setitimer(signal.ITIMER_REAL, max(self.deadline - time.monotonic(), 0.2))
        try:
            exec(code, scope.names)
        except BaseException as error:
            # What it was filling is not to be trusted either.
            names = statement.effects.binds | {
                name for name in statement.changes
                if isinstance(scope.names.get(name), (list, dict, set))}
            for name in self.uses.names - self.shared.keys() if "*" in names else names:
                origin = name
                if isinstance(node, IMPORTS):
                    origin = f"{getattr(node, 'module', None) or node.names[0].name}.{name}"
                place = f"line {node.lineno} of {scope.label}".replace(" of <code>", "")
                absent = Absent(origin, graze_absent.cause_of(error, name, place))
                (self.shared if "*" in names else scope.names)[name] = absent
        finally:
            if is_timed:
                signal.setitimer(signal.ITIMER_REAL, 0)
        if isinstance(node, ast.ClassDef):
            graze_objects.open_up(scope.names[node.name])

    def give_up(self, names: str) -> None:
        frame = sys._getframe(1)
        for name in names.split():
            cause = graze_absent.cause_of(sys.exc_info()[1], name, f"line {frame.f_lineno}")
            frame.f_locals[name] = Absent(name, cause)

    def run_inside(self, outer: Scope, path: List[str], inner: Scope) -> None:
        own = {name: value for name, value in inner.names.items() if not name.startswith("__")}
        inner.names.update(outer.names, **own)
        self.run(inner)
        holder = eval(".".join(path), outer.names)
        if isinstance(holder, FunctionType):
            vars(holder).update({name: value for name, value in inner.names.items()
                                 if (path[-1], name) in self.uses.pairs})

    def public_part(self, module: Any) -> ModuleType:
        part = ModuleType(module.__name__)
        names = vars(module)
        vars(part).update({name: names[name] for name in names.get("__all__", names)
                           if name in names and not name.startswith("_")})
        return part

    def own_module(self, name: str, level: int, importer: Scope) -> Optional[ModuleType]:
        file = self.file_of(name, level, importer)
        if file is None:
            return None
        scope = self.scope_of(name, level, importer)
        return self.started(scope) if scope else self.packages.setdefault(file, ModuleType(name))

    def imported(self, name: str, names: Any = None, _: Any = None, wanted: Any = None,
                 level: int = 0) -> Any:
        """Takes the place of __import__ in the project's files."""
        importer = (names or sys._getframe(1).f_globals).get("_graze_scope")
        wanted = wanted or ()
        if importer is None or (level == 0 and (self.file_of(name, 0, importer) is None
                                                or self.is_a_librarys(name, wanted, importer))):
            return self.library(name, wanted)
        parts = name.split(".") if name else []
        chain = [self.own_module(".".join(parts[:count]), level, importer)
                 for count in range(1, len(parts) + 1)] or [self.own_module("", level, importer)]
        module = chain[-1]
        if module is None:
            raise ModuleNotFoundError(f"No module named '{name or wanted[0]}'")
        for package, part, member in zip(chain, parts[1:], chain[1:]):
            if package:
                vars(package).setdefault(part, member)
        is_starred = "*" in wanted
        for part in vars(module).get("__all__", ()) if is_starred else wanted:
            if part not in vars(module) and (
                    member := self.own_module(".".join(parts + [part]), level, importer)):
                setattr(module, part, member)
        if is_starred:
            importer.starred.append(module)
            return self.public_part(module)
        return module if wanted else chain[0]

    def library(self, name: str, wanted: Sequence[str]) -> Any:
        top = name.partition(".")[0]
        if top == "pygame":
            graze_pygame.names_and_title()
        if top not in NEVER_IMPORTED:
            return __import__(name, {}, None, wanted)
        cause = f"Graze's stand-in for {top} has no values, since it opens no window."
        return graze_absent.fail(cause) if "*" in wanted else Absent(name, cause)
