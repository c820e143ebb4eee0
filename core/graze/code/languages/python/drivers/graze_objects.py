"""Makes objects of the user's own classes, and reads them back."""

from types import FunctionType, MemberDescriptorType
from typing import Any, Dict, Set

import graze_absent

# For each class, its properties that stand for fields.
given_properties: Dict[type, Set[str]] = {}
subclasses: Dict[Any, type] = {}


def lacks(made: Any, name: str) -> bool:
    try:
        found = getattr(made, name)
    except Exception:
        found = None
    graze_absent.uses.clear()
    return found is None or type(found) is graze_absent.Absent


def stored_name(kind: type, name: str) -> str:
    """Python puts the name of its class before a private one."""
    if not name.startswith("__") or name.endswith("__"):
        return name
    members = [getattr(member, "fget", member)
               for owner in kind.__mro__ for member in vars(owner).values()]
    known = {word for member in members if isinstance(member, FunctionType)
             for word in member.__code__.co_names}
    choices = [f"_{owner.__name__.lstrip('_')}{name}" for owner in kind.__mro__]
    return next((choice for choice in choices if choice in known), choices[0])


def with_room(kind: type, hidden: str = "") -> type:
    """A class like it, that can hold any field, even in place of one of its properties."""
    if (kind, hidden) not in subclasses:
        like = type(kind)(kind.__name__, (kind,), {hidden: None} if hidden else {})
        subclasses[kind, hidden] = like
        setattr(like, "__abstractmethods__", frozenset())
    return subclasses[kind, hidden]


def engines_class(kind: type) -> Any:
    return next((base for base in kind.__mro__ if base.__module__.startswith("pygame")), object)


def fill(made: Any, fields: Dict[str, Any], replaces: bool) -> Any:
    """A property is left to work its value out, if it can, since a fault may lie there."""
    kind = type(made)
    properties = []
    for name, value in fields.items():
        name = stored_name(kind, name)
        member = getattr(kind, name, None)
        if isinstance(member, MemberDescriptorType) or not hasattr(type(member), "__get__"):
            has_room = hasattr(made, "__dict__") or member is not None
            if has_room and (replaces or lacks(made, name)):
                object.__setattr__(made, name, value)
        elif not callable(member):
            properties.append((name, value))
        elif replaces and callable(value):
            vars(made)[name] = value
    # A rectangle needs its size before its far sides.
    properties.sort(key=lambda field: field[0] not in ("w", "h", "width", "height", "size"))
    for name, value in properties:
        is_blank = replaces and getattr(kind, name) is getattr(engines_class(kind), name, None)
        if is_blank or lacks(made, name):
            try:
                setattr(made, name, value)
            except Exception:
                made.__class__ = with_room(type(made), name)
                vars(made)[name] = value
    if properties:
        given_properties.setdefault(type(made), set()).update(dict(properties))
    return made


def class_in(kind: Any) -> Any:
    """A decorator such as @singleton puts a function or an object in its class's place."""
    if isinstance(kind, type):
        return kind
    held = [cell.cell_contents for cell in getattr(kind, "__closure__", None) or ()]
    return next((one for one in [*held, *vars(kind).values()] if isinstance(one, type)), kind)


def graze_new(kind: Any, /, **fields: Any) -> Any:
    """An object of the user's class, whose constructor is not run: that may load images."""
    kind = class_in(graze_absent.present(kind))
    if getattr(kind, "__abstractmethods__", None):
        kind = with_room(kind)
    builder = next(base for base in kind.__mro__
                   if "__new__" in vars(base) and not isinstance(base.__new__, FunctionType))
    made = builder.__new__(kind)
    # A sprite must know that it is in no group.
    if isinstance(engines_class(kind).__init__, FunctionType):
        engines_class(kind).__init__(made)
    if hasattr(engines_class(kind), "colliderect"):
        for size, near, far in (("width", "left", "right"), ("height", "top", "bottom")):
            if near in fields and far in fields:
                fields.setdefault(size, fields[far] - fields[near])
        if engines_class(kind).__name__ == "Rect" and any(
                isinstance(value, float) and value % 1 and hasattr(engines_class(kind), name)
                for name, value in fields.items()):
            graze_absent.fail(f"GrazeLack: `{kind.__name__}` is a pygame.Rect, which holds only "
                              "whole numbers. Add `# graze: numbers=whole`.")
    return fill(made, fields, True)


def graze_with(made: Any, /, **fields: Any) -> Any:
    """Gives an object whatever it lacks, if it has room."""
    if type(made).__module__.startswith("pygame") and not hasattr(made, "__dict__"):
        made = with_room(type(made))(made)
    return fill(made, fields, False)


def fields_of(made: Any) -> Dict[str, Any]:
    kind = type(made)
    fields = dict(getattr(made, "__dict__", {}))
    for owner in kind.__mro__[:-1]:
        for name, member in vars(owner).items():
            if isinstance(member, MemberDescriptorType) or (isinstance(member, property) and (
                    name in ("x", "y", "rect") or name in given_properties.get(kind, ()))):
                if name not in fields and not lacks(made, name):
                    fields[name] = getattr(made, name)
    fields.pop("_Sprite__g", None)
    return {name: value for name, value in fields.items() if type(value) is not graze_absent.Absent}


def open_up(kind: Any) -> None:
    """Lets an adapter call a class's private methods by the names that they are written with."""
    if isinstance(kind, type):
        prefix = f"_{kind.__name__.lstrip('_')}"
        for name, member in list(vars(kind).items()):
            if name.startswith(prefix + "__"):
                setattr(kind, name[len(prefix):], member)
