"""The values that Graze hands to a user's Python function."""

import math
from types import FunctionType
from typing import Any, Callable, Dict, Iterator, List, Optional, Sequence

import graze_absent

# While a call is watched, the names that it asked a shape for in vain. Each is then given a 1.
unfilled: Optional[List[str]] = None
# Methods that were pasted without their class.
strays: Dict[str, Any] = {}


class Point:
    """A vector for code that names no engine. It reads by name, by key or by number."""

    __slots__ = ("x", "y")

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y

    def __len__(self) -> int:
        return 2

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __getitem__(self, key: Any) -> Any:
        return getattr(self, key) if isinstance(key, str) else (self.x, self.y)[key]

    def __setitem__(self, key: Any, value: float) -> None:
        setattr(self, key if isinstance(key, str) else "xy"[key], value)

    def __repr__(self) -> str:
        return f"({self.x}, {self.y})"

    def __eq__(self, other: Any) -> bool:
        return hasattr(other, "__len__") and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __add__(self, other: Any) -> "Point":
        return Point(self.x + other[0], self.y + other[1])

    __radd__ = __add__

    def __sub__(self, other: Any) -> "Point":
        return Point(self.x - other[0], self.y - other[1])

    def __rsub__(self, other: Any) -> "Point":
        return Point(other[0] - self.x, other[1] - self.y)

    def __neg__(self) -> "Point":
        return Point(-self.x, -self.y)

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, (int, float)):
            return Point(self.x * other, self.y * other)
        return self.dot(other)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> "Point":
        return Point(self.x / divisor, self.y / divisor)

    def copy(self) -> "Point":
        return Point(self.x, self.y)

    def dot(self, other: Any) -> float:
        return float(self.x * other[0] + self.y * other[1])

    def cross(self, other: Any) -> float:
        return float(self.x * other[1] - self.y * other[0])

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    magnitude = length

    def normalize(self) -> "Point":
        return self / self.length()


def array_points(numpy: Any) -> Callable[[float, float], Any]:
    """For code that uses NumPy, where `a * b` is no dot product."""
    def truth(array: Any) -> bool:
        if array.size > 1:
            graze_absent.fail("Graze's stand-in for a point is a NumPy array here, which is "
                              "neither true nor false.")
        return bool(array.item())

    def unwrapped(array: Any, result: Any, *_: Any) -> Any:
        return result[()] if result.ndim == 0 else result.view(kind)

    def coordinate(axis: int) -> property:
        def put(array: Any, to: float) -> None:
            array[axis] = to
        return property(lambda array: array[axis], put)

    kind: Any = type("Point", (numpy.ndarray,), dict(
        x=coordinate(0), y=coordinate(1), __bool__=truth, __array_wrap__=unwrapped))
    return lambda x, y: numpy.array((x, y), float).view(kind)


# A box's names along each axis, and each of its corners and middles by the axes that it has.
AXES = (("x", "left", "right", "centerx"), ("y", "top", "bottom", "centery"))
PLACES = {"center", "topleft", "topright", "bottomleft", "bottomright", "midtop", "midbottom",
          "midleft", "midright"}


class Shape:
    """Its values can be read as attributes, as keys, or in order."""

    items: Sequence[Any] = ()

    def __getattr__(self, key: str) -> Any:
        if key in strays:
            return strays[key].__get__(self)
        if unfilled is None or key.startswith("_") or key == "tolist":
            raise AttributeError(f"this shape has no attribute '{key}'")
        unfilled.append(key)
        return 1

    def _class(self) -> type:
        """isinstance() asks for this before it says no."""
        if unfilled is not None:
            unfilled.append("__class__")
        return Shape

    __class__: Any = property(_class)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return vars(self)[key] if unfilled is None else getattr(self, key)
        if unfilled is not None and not self.items:
            unfilled.append("[]")
        return self.items[key]

    def __setattr__(self, key: str, value: Any) -> None:
        """A mover may set one side of a box and then read another, so they move together."""
        fields = vars(self)
        if key in PLACES and "x" in fields and key in fields:
            self.x += value[0] - fields[key][0]
            self.y += value[1] - fields[key][1]
            return
        for axis, names in enumerate(AXES):
            if key in names and key in fields and names[0] in fields:
                old = fields[key]
                fields.update({name: value + (fields[name] - old) for name in names
                               if name in fields})
                for name in PLACES & fields.keys():
                    fields[name] = fields[name].copy()
                    fields[name][axis] += value - old
        fields[key] = value

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, str):
            setattr(self, key, value)
        else:
            self.items = [value if i == key else item for i, item in enumerate(self.items)]

    def __contains__(self, key: str) -> bool:
        return key in vars(self)

    def __iter__(self) -> Iterator[Any]:
        if not self.items:
            if unfilled is None:
                raise TypeError("this shape is not iterable")
            unfilled.append("[]")
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return repr(vars(self))

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key, default)

    def copy(self) -> Any:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin


def graze_shape(items: Optional[Sequence[Any]] = None, /, **fields: Any) -> Any:
    if items is not None and not fields:
        return items
    shape = Shape()
    object.__setattr__(shape, "__dict__", fields)
    if items is not None:
        fields["items"] = items
    return shape


def graze_getter(value: Any) -> Callable[..., Any]:
    return lambda *_, **__: value


def is_a_method(parameters: Sequence[str]) -> bool:
    return bool(parameters) and parameters[0] == "self"


def adopt(names: Dict[str, Any]) -> None:
    """Makes methods that were pasted without their class work as they did in it."""
    for name, value in names.items():
        if isinstance(value, (staticmethod, classmethod)):
            names[name] = value.__get__(None, Shape)
            strays[name] = value
        function = value.fget if isinstance(value, property) else value
        if isinstance(function, FunctionType) and is_a_method(function.__code__.co_varnames):
            strays[name] = value


def graze_corners(v: Sequence[float], o: int, place: int) -> range:
    start = o + int(v[o + place])
    return range(start + 1, start + 1 + 2 * int(v[start]), 2)
