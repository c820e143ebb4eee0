"""The few changes that Graze makes to a user's Python before it runs. Lines keep their numbers."""

import ast
import math
import re
import sys
from typing import Any, Callable, Optional, Tuple

import graze_absent
import graze_shapes
from graze_needs import Effects, dotted

ONLY_SHOWS = re.compile(r"(^|\.)(draw\.\w+|(draw|blit|render|play|log)(_\w+|[A-Z]\w*)?|print)$")
STATEMENT_START = r"(?m)^([ \t]*|[ \t]*(?:if|elif|else|for)\b.*:[ \t]*)"
TUPLE_PARAMETER = re.compile(r"([(,] *)\(( *[A-Za-z_]\w*(?: *, *[A-Za-z_]\w*)+ *)\)")
SURELY_PYTHON_2 = re.compile(r"\n\s*print +['\"]|\b(xrange|raw_input)\(|\bdef \w+\(\(")
# Of Python 2's own forms, games use little else.
FROM_PYTHON_2: Tuple[Tuple[str, Any], ...] = (
    (STATEMENT_START + r"print(?:[ \t]*>>|[ \t]+(?=[^\s(=])|(?=['\"]))", r"\1_graze_print = "),
    (STATEMENT_START + r"raise ([\w.]+) *, *", r"\1raise \2; "),
    (r"(?m)^([ \t]*except (?:[\w.]+|\(.*\))) *, *(\w+ *:)", r"\1 as \2"),
    (r" <> ", " != "),
    (r"(?m)^[ \t]*def .*", lambda head: TUPLE_PARAMETER.sub(
        lambda part: part[1] + "_graze_parts_" + "_graze_".join(re.findall(r"\w+", part[2])),
        head[0])),
)
NEWER_SYNTAX = re.compile(
    r"^\s*(type \w+.*=|(def|class) \w+\[|match .*:|except\*)|\bf(['\"]).*\{[^}]*\3")


def divided_freely(top: Any, bottom: Any) -> Any:
    """As in other languages, where dividing by zero gives infinity or NaN."""
    try:
        return top / bottom
    except ZeroDivisionError:
        return top * math.copysign(math.inf, bottom)


def divided_as_of_old(top: Any, bottom: Any) -> Any:
    return top // bottom if isinstance(top, int) and isinstance(bottom, int) else top / bottom


def call_of(name: str, *given: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(name, ast.Load()), list(given), [])
    ast.copy_location(call.func, given[0])
    return ast.copy_location(call, given[0])


class OwnDivision(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        is_one = isinstance(node.op, ast.Div)
        return call_of("_graze_divided", node.left, node.right) if is_one else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        top = type(node.target)(**dict(vars(node.target), ctx=ast.Load()))
        value = call_of("_graze_divided", top, node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)


class FromPython2(ast.NodeTransformer):
    """Finishes what the changes to the text began."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        for name in (one.arg for one in node.args.args if one.arg.startswith("_graze_parts_")):
            parts = name[len("_graze_parts_"):].replace("_graze_", ", ")
            node.body[:0] = ast.parse("\n" * (node.lineno - 1) + f"{parts} = {name}").body
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        is_a_print = dotted(node.targets[0]) == ["_graze_print"]
        return ast.copy_location(ast.Pass(), node) if is_a_print else node


def tolerant(statement: ast.stmt) -> ast.stmt:
    """A member of a class, such as an image, then fails alone."""
    names = ast.copy_location(ast.Constant(" ".join(Effects([statement]).binds)), statement)
    give_up = ast.copy_location(ast.Expr(call_of("_graze_give_up", names)), statement)
    handler = ast.copy_location(ast.ExceptHandler(None, None, [give_up]), statement)
    return ast.copy_location(ast.Try([statement], [handler], [], []), statement)


def make_members_tolerant(statement: ast.stmt) -> None:
    if isinstance(statement, ast.ClassDef):
        for member in statement.body:
            make_members_tolerant(member)
        statement.body = [member if isinstance(member, ast.Expr) else tolerant(member)
                          for member in statement.body]


def without_line(text: str, number: int) -> str:
    """The rest of the file can still run, if that line is a whole statement."""
    cause = f"line {number} needs a newer Python than {sys.version.split()[0]}"
    lines = text.split("\n")
    indent = lines[number - 1][:-len(lines[number - 1].lstrip())]
    lines[number - 1] = f"{indent}_graze_fail('GrazeLack: {cause}.')"
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as other:
        if (other.lineno or 0) <= number or not NEWER_SYNTAX.search(other.text or ""):
            raise ImportError(cause)
    return "\n".join(lines)


def parsed(text: str, label: str, is_strict: bool,
           divide: Optional[Callable[..., Any]]) -> Tuple[ast.Module, Any]:
    """With the function that divides for it, if Python's own way will not do."""
    try:
        tree = ast.parse(text, label)
    except SyntaxError as error:
        modern = text
        for old, new in () if is_strict else FROM_PYTHON_2:
            modern = re.sub(old, new, modern)
        if not is_strict and sys.version_info < (3, 12) and NEWER_SYNTAX.search(error.text or ""):
            return parsed(without_line(text, error.lineno or 1), label, is_strict, divide)
        if is_strict or (modern == text and not SURELY_PYTHON_2.search(text)):
            raise
        try:
            tree = FromPython2().visit(ast.parse(modern.expandtabs(), label))
        except SyntaxError as other:
            if other.lineno == error.lineno and not SURELY_PYTHON_2.search(text):
                raise error
            raise ImportError(f"line {other.lineno} seems to be Python 2, which Graze cannot run")
        print(f"Line {error.lineno} is Python 2, so its file is read as such, without its prints.")
        divide = None if re.search(r"__future__.*division", text) else divided_as_of_old
    return (OwnDivision().visit(tree) if divide else tree), divide


class Quietly:
    """Round a statement that only draws, plays or prints. It may lack what it would show."""

    def __init__(self, may_lack_globals: bool) -> None:
        self.errors = (AttributeError, KeyError, graze_absent.Unavailable,
                       *[NameError][:may_lack_globals])

    def __enter__(self) -> None:
        self.count = len(graze_absent.uses)
        self.unfilled, graze_shapes.unfilled = graze_shapes.unfilled, None

    def __exit__(self, kind: Any, error: Any, trace: Any) -> bool:
        graze_shapes.unfilled = self.unfilled
        del graze_absent.uses[self.count:]
        return isinstance(error, self.errors)


def quieted(statement: ast.stmt) -> ast.stmt:
    if not isinstance(statement, ast.Expr) or not isinstance(statement.value, ast.Call):
        return statement
    callee = ".".join(dotted(statement.value.func))
    if not ONLY_SHOWS.search(callee):
        return statement
    # An unknown name in a `print` is more likely a slip.
    manager = call_of("_graze_quietly",
                      ast.copy_location(ast.Constant(callee != "print"), statement))
    return ast.copy_location(ast.With([ast.withitem(manager, None)], [statement]), statement)


def is_left_out(function: ast.FunctionDef) -> bool:
    """A book's listing has `...` for the body of what it has shown before."""
    values = [getattr(getattr(part, "value", None), "value", None) for part in function.body]
    return values[-1] is ... and all(isinstance(value, str) for value in values[:-1])


def left_out(name: str) -> graze_absent.Absent:
    return graze_absent.Absent(name, f"GrazeLack: it needs `{name}`, whose body is only `...`. "
                                     "Put that function's code there.")


def guard(code: ast.AST, is_strict: bool) -> None:
    """Keeps what is absent from stopping a function for nothing, or from changing its answer."""
    for node in list(ast.walk(code)):
        # A shape can tell that it is asked for its class in this way.
        if isinstance(node, ast.Compare) and isinstance(node.left, ast.Call):
            if dotted(node.left.func) == ["type"] and len(node.left.args) == 1:
                asked = ast.Attribute(node.left.args[0], "__class__", ast.Load())
                node.left = ast.copy_location(asked, node.left)
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Is, ast.IsNot)):
            node.left = call_of("_graze_present", node.left)
        if isinstance(node, ast.FunctionDef) and not is_strict and is_left_out(node):
            name = ast.copy_location(ast.Constant(node.name), node.body[-1])
            node.body[-1] = ast.copy_location(ast.Return(call_of("_graze_left_out", name)), name)
        for block in () if is_strict else map(vars(node).get, ("body", "orelse")):
            if isinstance(block, list):
                block[:] = map(quieted, block)
