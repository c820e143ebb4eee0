"""Reads what a statement of a user's Python uses, and what it gives a value to."""

import ast
from typing import Any, Dict, FrozenSet, Iterable, Iterator, List, Optional, Set, Tuple, Union

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef]
Import = Union[ast.Import, ast.ImportFrom]
# Calls that wait for a player, or end the program.
WAITS = frozenset("main input exit quit mainloop sleep".split())


def in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """With all that they hold, but for the insides of functions, classes and comprehensions."""
    stack = list(nodes)
    while stack:
        node = stack.pop()
        yield node
        if not isinstance(node, SCOPES):
            stack.extend(ast.iter_child_nodes(node))


def dotted(node: ast.AST) -> List[str]:
    """["a", "b", "c"] for `a.b[0].c`. It starts with "" if there is no name at its root."""
    parts: List[str] = []
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        parts += [node.attr] if isinstance(node, ast.Attribute) else []
        node = node.value
    return [node.id if isinstance(node, ast.Name) else ""] + parts[::-1]


def name_of(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def locals_of(function: Union[Definition, ast.Lambda]) -> Set[str]:
    names = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    shared: Set[str] = set()
    for node in in_scope(function.body if isinstance(function.body, list) else []):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            shared.update(node.names)
    return names - shared


class Uses:
    """What some code mentions."""

    def __init__(self) -> None:
        self.names = {"__all__", "*"}  # Globals, of any module.
        self.members: Set[str] = set()  # Also each string, which `getattr` may be given.
        self.pairs: Set[Tuple[str, str]] = set()  # `a.b`

    def add(self, code: ast.AST) -> List[ast.AST]:
        """Returns its imports and calls."""
        found: List[ast.AST] = []
        stack: List[Tuple[ast.AST, FrozenSet[str]]] = [(code, frozenset())]
        while stack:
            node, hidden = stack.pop()
            inside = list(ast.iter_child_nodes(node))
            if isinstance(node, ast.Name):
                if node.id not in hidden and not isinstance(node.ctx, ast.Store):
                    self.names.add(node.id)
            elif isinstance(node, ast.Attribute):
                path = dotted(node)
                self.members.add(node.attr)
                self.pairs.add((path[-2], node.attr))
                if path[0] and path[0] not in hidden:
                    self.names.add(node.attr)
            elif isinstance(node, ast.AugAssign):
                self.names.update({dotted(node.target)[0]} - hidden)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                self.members.add(node.value)
            elif isinstance(node, (*IMPORTS, ast.Call)):
                found.append(node)
            elif isinstance(node, ast.AnnAssign):
                inside.remove(node.annotation)
            elif isinstance(node, (*FUNCTIONS, ast.Lambda)):
                own = hidden | locals_of(node)
                body: List[Any] = [node.body] if isinstance(node, ast.Lambda) else node.body
                stack += [(part, own) for part in body]
                inside = list(head_of(node))
                # A decorator may choose by the types.
                inside += [node.args] if getattr(node, "decorator_list", None) else []
            stack += [(part, hidden) for part in inside]
        return found


def head_of(node: ast.AST) -> List[ast.expr]:
    """What is worked out as a function or a class is defined."""
    head: List[Optional[ast.expr]] = list(getattr(node, "decorator_list", []))
    if isinstance(node, ast.ClassDef):
        head += node.bases + [keyword.value for keyword in node.keywords]
    elif isinstance(node, (*FUNCTIONS, ast.Lambda)):
        head += node.args.defaults + node.args.kw_defaults
    return [part for part in head if part]


class Effects:
    """What running some statements does, as far as their own text shows."""

    def __init__(self, statements: Iterable[ast.AST]) -> None:
        self.binds: Set[str] = set()
        self.changes: Set[str] = set()  # As `walls.append(wall)` does.
        self.calls: Set[str] = set()
        self.passes: Dict[str, Set[str]] = {}  # To each call whose result is not wanted.
        self.aliases: Set[Tuple[str, str]] = set()  # From `wall = walls[0]`, or a loop over them.
        self.loops = False
        for node in in_scope(statements):
            self.note(node)

    def note(self, node: ast.AST) -> None:
        if isinstance(node, DEFINITIONS):
            self.binds.add(node.name)
            for decorator in node.decorator_list:
                self.note_action(decorator.func if isinstance(decorator, ast.Call) else decorator)
        elif isinstance(node, IMPORTS):
            self.binds.update(map(name_of, node.names))
        elif isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            (self.binds if isinstance(node, ast.Name) else self.changes).add(dotted(node)[0])
        elif isinstance(node, ast.Call):
            self.calls.add(dotted(node.func)[-1])
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            self.note_action(node.value.func)
            passed = self.passes.setdefault(dotted(node.value.func)[-1], set())
            passed.update(given.id for given in node.value.args if isinstance(given, ast.Name))
        elif isinstance(node, ast.Assign):
            self.aliases.add((dotted(node.targets[0])[0], dotted(node.value)[0]))
        elif isinstance(node, ast.For):
            self.aliases.add((dotted(node.target)[0], dotted(node.iter)[0]))
        elif isinstance(node, ast.While):
            self.loops = True

    def note_action(self, callee: ast.AST) -> None:
        path = dotted(callee)
        self.calls.add(path[-1])
        if len(path) > 1:
            self.changes.add(path[0])


class Functions:
    """The functions and methods of a project by their names, to tell what a call may do."""

    def __init__(self) -> None:
        self.named: Dict[str, List[Definition]] = {}
        self.known: Dict[Definition, Effects] = {}

    def add(self, statement: ast.stmt, owner: str = "") -> None:
        if isinstance(statement, FUNCTIONS):
            name = owner if statement.name == "__init__" else statement.name
            self.named.setdefault(name, []).append(statement)
        elif isinstance(statement, ast.ClassDef):
            for member in statement.body:
                self.add(member, statement.name)

    def effects_of(self, function: Definition) -> Effects:
        if function not in self.known:
            effects = self.known[function] = Effects(function.body)
            effects.changes = (effects.changes | effects.binds) - locals_of(function)
        return self.known[function]

    def changed_by(self, effects: Effects) -> Set[str]:
        """The globals that a statement may change. None count if it would start the game."""
        changed = set(effects.changes)
        for callee, passed in effects.passes.items():
            changed |= passed if callee in self.named or callee == "setattr" else set()
        calls = list(effects.calls)
        seen = set(calls)
        for callee in calls:
            for inner in map(self.effects_of, self.named.get(callee, [])):
                if inner.loops and inner.calls & {"flip", "tick", "update", "get"}:
                    return set()
                changed |= inner.changes
                calls += inner.calls - seen
                seen |= inner.calls
        return set() if seen & WAITS else changed
