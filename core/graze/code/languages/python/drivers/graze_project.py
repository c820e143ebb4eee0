"""Loads a user's Python file and its neighbours, running only what some call needs.

A game's files also open a window, load images and loop for ever. A statement that is needed and
fails costs only the names that it would have made, each of which is then Absent.
"""

import __future__
import ast
import builtins
import importlib
import math
import signal
import sys
import time
from types import FunctionType, ModuleType
from typing import Any, Dict, List, Optional, Sequence

import graze_absent
import graze_objects
import graze_pygame
import graze_rewriting
import graze_shapes
from graze_absent import Absent
from graze_needs import IMPORTS
from graze_selection import Scope, Selection, Statement

# These open a window of their own.
NEVER_IMPORTED = ("turtle", "tkinter", "Tkinter")


def stop_waiting(*_: Any) -> None:
    raise KeyboardInterrupt("it waits for a player, or does not end")


class Project:
    def __init__(self, modules: Dict[str, str], is_homework: bool = False,
                 divides_freely: bool = False) -> None:
        """`modules` has the file for each name that its code imports."""
        self.packages: Dict[str, ModuleType] = {}  # That have no file.
        self.deadline = time.monotonic() + 2.5  # For statements that may never end.
        self.title = "Python " + sys.version.split()[0]
        # Behind every module's own names. A pasted function has often left its imports behind.
        self.shared: Dict[str, Any] = dict(
            vars(builtins), math=math, input=stop_waiting, __import__=self.imported,
            graze_point=graze_shapes.Point, graze_shape=graze_shapes.graze_shape,
            graze_corners=graze_shapes.graze_corners, graze_getter=graze_shapes.graze_getter,
            graze_new=graze_objects.graze_new, graze_with=graze_objects.graze_with,
            graze_set=self.set_global,
            graze_import=lambda path: self.started(self.files.neighbour(path)),
            _graze_present=graze_absent.present, _graze_quietly=graze_rewriting.Quietly,
            _graze_left_out=graze_rewriting.left_out, _graze_give_up=self.give_up,
            _graze_fail=graze_absent.fail)
        self.files: Selection = Selection(modules, self.shared, is_homework, divides_freely)

    def load(self, file: str, label: str, text: str, calls: str, uses_pygame: bool) -> Any:
        """Returns the value of `calls`, an expression that is read at the end of the file."""
        own = self.files.select(file, label, text, calls)
        if uses_pygame:
            names, title = graze_pygame.names_and_title()
            self.shared.update(names)
            self.title += " with " + title
        # Graze's own modules are compiled once for all its processes. The user's leave no trace.
        sys.dont_write_bytecode = True
        library_import = importlib.import_module
        setattr(importlib, "import_module", lambda name, package=None: (
            self.own_module(name, 0, own) if self.files.modules.get(name) in self.files.scopes
            else library_import(name, package)))
        # Those that a function imports as it runs are started now too.
        for scope in list(self.files.scopes.values()):
            if not scope.error:
                self.started(scope)
        # In a circle of imports, `*` may have come too soon.
        for scope in list(self.files.scopes.values()):
            for source in scope.starred:
                scope.names.update({**vars(self.public_part(source)), **scope.names})
        for outer, path, inner in self.files.nested:
            self.run_inside(outer, path, inner)
        graze_shapes.adopt(own.names)
        if "numpy" in sys.modules and "Vector2" not in self.files.uses.names:
            self.shared["graze_point"] = graze_shapes.array_points(sys.modules["numpy"])
        self.shared["input"] = input
        graze_absent.is_loading = False
        graze_absent.uses.clear()
        return eval(calls, own.names)

    def set_global(self, name: str, value: Any) -> None:
        """`from settings import *` makes copies of a variable, and each of them must change."""
        everywhere = [scope.names for scope in self.files.scopes.values()]
        everywhere += [inner.names for _, _, inner in self.files.nested]
        old = next((names[name] for names in everywhere if name in names), None)
        for names in everywhere:
            found = names.get(name, old)
            if found is old or type(found) is Absent:
                names[name] = value

    def started(self, scope: Scope, is_on_the_way: bool = False) -> ModuleType:
        """In a circle of imports, it goes on from where it has got to.

        A package that is only on the way to a module waits, since it may import the importer.
        """
        if isinstance(scope.error, SyntaxError):
            raise ImportError(f"{scope.label} has an error at line {scope.error.lineno}")
        if scope.error:
            raise scope.error
        scope.names.setdefault("__getattr__", lambda name: self.run_until(scope, name))
        if not scope.is_started and not is_on_the_way:
            scope.is_started = True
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
            for name in self.files.uses.names - self.shared.keys() if "*" in names else names:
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
                                 if (path[-1], name) in self.files.uses.pairs})

    def public_part(self, module: Any) -> ModuleType:
        part = ModuleType(module.__name__)
        names = vars(module)
        vars(part).update({name: names[name] for name in names.get("__all__", names)
                           if name in names and not name.startswith("_")})
        return part

    def own_module(self, name: str, level: int, importer: Scope,
                   is_on_the_way: bool = False) -> Optional[ModuleType]:
        file = self.files.file_of(name, level, importer)
        if file is None:
            return None
        scope = self.files.scope_of(name, level, importer)
        if scope is None:
            return self.packages.setdefault(file, ModuleType(name))
        return self.started(scope, is_on_the_way)

    def imported(self, name: str, names: Any = None, _: Any = None, wanted: Any = None,
                 level: int = 0) -> Any:
        """Takes the place of __import__ in the project's files."""
        importer = (names or sys._getframe(1).f_globals).get("_graze_scope")
        wanted = wanted or ()
        if importer is None or (level == 0 and self.files.is_a_librarys(name, wanted, importer)):
            return self.library(name, wanted)
        parts = name.split(".") if name else []
        chain = [self.own_module(".".join(parts[:count]), level, importer, count < len(parts))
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
