"""The parts of pygame that collision code uses, for a Python that has no pygame.

Rect and Vector2 follow pygame 2.1.2, with the members that were added later, and FRect follows
pygame-ce. Setting a side of a Rect drops the fraction, as in both of those; pygame 2.6 rounds it.
Whatever else pygame has raises an AttributeError that names Graze's stand-in.
"""

import math
import operator
import sys
from array import array
from types import ModuleType
from typing import Any, Callable, Dict, Iterable, Iterator, List, NoReturn, Optional, Tuple

Pair = Tuple[Any, Any]
Four = Tuple[Any, Any, Any, Any]
EPSILON = 1e-6


def refuse(name: str) -> NoReturn:
    raise AttributeError(f"Graze's stand-in for pygame has no {name}. Install pygame to use it.")


def lacks(owner: type, names: str) -> None:
    def member(name: str) -> property:
        def fail(*_: Any) -> None:
            refuse(f"{owner.__name__}.{name}")
        return property(fail, fail)

    for name in names.split():
        setattr(owner, name, member(name))


def real(value: Any) -> float:
    """Unlike float(), it takes no text."""
    return value if type(value) is float else math.ldexp(value, 0)


def whole(value: Any) -> int:
    """C's cast to an int, as x86 does it."""
    if type(value) is int:
        return value
    if isinstance(value, float):
        return int(value) if -2147483649.0 < value < 2147483648.0 else -2147483648
    return operator.index(value)


_cell = array("f", [0])


def single(value: Any) -> float:
    _cell[0] = value
    return _cell[0]


def is_sequence(value: Any) -> bool:
    kind = type(value)
    return kind is tuple or kind is list or (
        hasattr(kind, "__getitem__") and hasattr(kind, "__len__") and not isinstance(value, dict))


def pair(given: Any) -> Pair:
    while type(given) is tuple and len(given) == 1:
        given = given[0]
    if not is_sequence(given) or len(given) != 2:
        raise TypeError("two numbers are needed")
    return given[0], given[1]


def coordinates(given: Any) -> Tuple[float, float]:
    if isinstance(given, Vector2):
        return given._x, given._y
    if not is_sequence(given) or len(given) != 2:
        raise TypeError("a vector is needed")
    return real(given[0]), real(given[1])


def component(slot: str, convert: Callable[[Any], Any]) -> Any:
    return property(operator.attrgetter(slot), lambda self, to: setattr(self, slot, convert(to)))


def swizzle(names: str) -> Any:
    def put(self: Any, value: Any) -> None:
        if names[0] == names[1]:
            raise AttributeError("a coordinate cannot be set twice at once")
        for name, number in zip(names, coordinates(value)):
            setattr(self, name, number)
    return property(lambda self: self._made(*operator.attrgetter(*names)(self)), put)


def in_place(method: Callable[..., Any]) -> Callable[..., None]:
    def change(self: Any, *given: Any) -> None:
        self._take(method(self, *given))
    return change


def assigning(method: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """`a -= b` changes the vector, under all of its names."""
    def change(self: Any, other: Any) -> Any:
        result = method(self, other)
        if not isinstance(result, Vector2):
            return result
        self._take(result)
        return self
    return change


class Vector2:
    __slots__ = ("_x", "_y")
    x, y = component("_x", real), component("_y", real)
    xy, yx, xx, yy = swizzle("xy"), swizzle("yx"), swizzle("xx"), swizzle("yy")

    def __init__(self, x: Any = 0.0, y: Any = None) -> None:
        try:
            if y is not None:
                self._x, self._y = real(x), real(y)
            elif is_sequence(x):
                self._x, self._y = coordinates(x)
            else:
                self._x = self._y = real(x)
        except TypeError:
            raise ValueError("a Vector2 needs two numbers") from None

    def update(self, x: Any = 0.0, y: Any = None) -> None:
        Vector2.__init__(self, x, y)

    def _made(self, x: float, y: float) -> "Vector2":
        made = object.__new__(type(self))
        made._x, made._y = x, y
        return made

    def _take(self, other: "Vector2") -> None:
        self._x, self._y = other._x, other._y

    def __len__(self) -> int:
        return 2

    def __iter__(self) -> Iterator[float]:
        return iter((self._x, self._y))

    def __getitem__(self, key: Any) -> Any:
        return [self._x, self._y][key]

    def __setitem__(self, key: Any, value: Any) -> None:
        both = [self._x, self._y]
        both[key] = value
        self._x, self._y = map(real, both)

    def __repr__(self) -> str:
        return f"<Vector2({self._x:g}, {self._y:g})>"

    def __str__(self) -> str:
        return f"[{self._x:g}, {self._y:g}]"

    def __bool__(self) -> bool:
        return self._x != 0 or self._y != 0

    def __eq__(self, other: Any) -> bool:
        try:
            x, y = coordinates(other)
        except TypeError:
            return False
        return abs(self._x - x) < EPSILON and abs(self._y - y) < EPSILON

    def __add__(self, other: Any) -> Any:
        try:
            x, y = coordinates(other)
        except TypeError:
            return NotImplemented
        return self._made(self._x + x, self._y + y)

    def __sub__(self, other: Any) -> Any:
        try:
            x, y = coordinates(other)
        except TypeError:
            return NotImplemented
        return self._made(self._x - x, self._y - y)

    def __rsub__(self, other: Any) -> Any:
        return self._made(*coordinates(other)) - self

    def __mul__(self, other: Any) -> Any:
        try:
            if type(other) is not float and is_sequence(other):
                return self.dot(other)
            factor = real(other)
        except TypeError:
            return NotImplemented
        return self._made(self._x * factor, self._y * factor)

    def __truediv__(self, other: Any) -> Any:
        # Multiplying by the reciprocal rounds twice.
        return NotImplemented if isinstance(other, Elementwise) else self * (1 / real(other))

    def __floordiv__(self, other: Any) -> Any:
        return self.elementwise() // (other if isinstance(other, Elementwise) else real(other))

    __radd__, __rmul__ = __add__, __mul__
    __iadd__, __isub__, __imul__ = assigning(__add__), assigning(__sub__), assigning(__mul__)
    __itruediv__, __ifloordiv__ = assigning(__truediv__), assigning(__floordiv__)

    def __neg__(self) -> "Vector2":
        return self._made(-self._x, -self._y)

    def __round__(self, digits: int = 0) -> NoReturn:
        refuse("round() for vectors")

    def copy(self) -> "Vector2":
        return self._made(self._x, self._y)

    __pos__ = __copy__ = copy

    def elementwise(self) -> "Elementwise":
        return Elementwise(self)

    def dot(self, other: Any) -> float:
        x, y = coordinates(other)
        return 0.0 + self._x * x + self._y * y

    def cross(self, other: Any) -> float:
        if other is self:
            return 0.0
        x, y = coordinates(other)
        return self._x * y - self._y * x

    def length_squared(self) -> float:
        return self._x * self._x + self._y * self._y

    def length(self) -> float:
        return math.sqrt(self._x * self._x + self._y * self._y)

    magnitude, magnitude_squared = length, length_squared

    def distance_squared_to(self, other: Any) -> float:
        x, y = coordinates(other)
        x, y = x - self._x, y - self._y
        return x * x + y * y

    def distance_to(self, other: Any) -> float:
        return math.sqrt(self.distance_squared_to(other))

    def is_normalized(self) -> bool:
        return abs(self.length_squared() - 1) < EPSILON

    def normalize(self) -> "Vector2":
        length = self.length()
        if length == 0:
            raise ValueError("a vector of length zero cannot be normalized")
        return self._made(self._x / length, self._y / length)

    def scale_to_length(self, length: float) -> None:
        if self.length() < EPSILON:
            raise ValueError("a vector of length zero cannot be scaled")
        self._take(self * (length / self.length()))

    def clamp_magnitude(self, first: float, second: Optional[float] = None) -> Any:
        least, most = (0.0, first) if second is None else (first, second)
        squared = self.length_squared()
        if least < 0 or most < least or (squared == 0 and least > 0):
            raise ValueError("the vector cannot be clamped to these lengths")
        if squared > most * most:
            return self * (most / self.length())
        return self * (least / self.length() if squared < least * least else 1.0)

    def lerp(self, other: Any, share: float) -> "Vector2":
        x, y = coordinates(other)
        if share < 0 or share > 1:
            raise ValueError("the second argument of lerp must be from 0 to 1")
        return self._made(self._x * (1 - share) + x * share, self._y * (1 - share) + y * share)

    def move_towards(self, target: Any, distance: float) -> Any:
        end = self._made(*coordinates(target))
        gap = self.distance_to(end)
        if distance == 0 or gap == 0:
            return self.copy()
        return end if gap <= distance else self + (end - self) * (distance / gap)

    def project(self, other: Any) -> Any:
        onto = self._made(*coordinates(other))
        if onto.length_squared() < EPSILON:
            raise ValueError("nothing can be projected onto a vector of length zero")
        return onto * (self.dot(onto) / onto.length_squared())

    def reflect(self, other: Any) -> Any:
        normal = self._made(*coordinates(other))
        if normal.length_squared() < EPSILON:
            raise ValueError("a normal must not be of length zero")
        normal = normal.normalize()
        return self - normal * 2.0 * self.dot(normal)

    def rotate_rad(self, angle: float) -> "Vector2":
        x, y = self._x, self._y
        angle %= math.tau
        # A turn within epsilon of a right angle is made exact.
        if (angle + EPSILON) % (math.pi / 2) < 2 * EPSILON:
            quarters = int((angle + EPSILON) / (math.pi / 2))
            return self._made(*((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4])
        cos, sin = math.cos(angle), math.sin(angle)
        return self._made(cos * x - sin * y, sin * x + cos * y)

    def rotate(self, degrees: float) -> "Vector2":
        return self.rotate_rad(degrees * math.pi / 180)

    def angle_to(self, other: Any) -> float:
        x, y = coordinates(other)
        return (math.atan2(y, x) - math.atan2(self._y, self._x)) * 180 / math.pi

    def as_polar(self) -> Tuple[float, float]:
        return self.length(), math.atan2(self._y, self._x) * 180 / math.pi

    def from_polar(self, polar: Any = None) -> None:
        if polar is None:
            refuse("Vector2.from_polar as a class method")
        length, degrees = coordinates(polar)
        angle = degrees * math.pi / 180
        self._x, self._y = length * math.cos(angle), length * math.sin(angle)

    normalize_ip, reflect_ip, rotate_ip = in_place(normalize), in_place(reflect), in_place(rotate)
    rotate_rad_ip = rotate_ip_rad = in_place(rotate_rad)
    clamp_magnitude_ip, move_towards_ip = in_place(clamp_magnitude), in_place(move_towards)


def each(operation: Callable[[float, float], Any], swapped: bool = False) -> Any:
    def apply(self: "Elementwise", other: Any) -> Any:
        other = other.vector if isinstance(other, Elementwise) else other
        if operation is operator.truediv and not swapped and not is_sequence(other):
            return self.vector / other
        ours = coordinates(self.vector)
        theirs = coordinates(other) if is_sequence(other) else (real(other), real(other))
        x, y = map(operation, theirs, ours) if swapped else map(operation, ours, theirs)
        return (x and y) if isinstance(x, bool) else self.vector._made(x, y)
    return apply


def floored_quotient(a: float, b: float) -> float:
    quotient = a / b
    return quotient // 1 if math.isfinite(quotient) else quotient


class Elementwise:
    """Its operators work on x and y apart. A comparison must hold for both."""

    def __init__(self, vector: Vector2) -> None:
        self.vector = vector

    __add__ = __radd__ = each(operator.add)
    __mul__ = __rmul__ = each(operator.mul)
    __sub__, __rsub__ = each(operator.sub), each(operator.sub, True)
    __truediv__, __rtruediv__ = each(operator.truediv), each(operator.truediv, True)
    __floordiv__, __rfloordiv__ = each(floored_quotient), each(floored_quotient, True)
    __mod__, __rmod__ = each(operator.mod), each(operator.mod, True)
    __pow__, __rpow__ = each(math.pow), each(math.pow, True)
    __lt__, __le__, __eq__ = each(operator.lt), each(operator.le), each(operator.eq)
    __gt__, __ge__, __ne__ = each(operator.gt), each(operator.ge), each(operator.ne)

    def __abs__(self) -> Vector2:
        return self.vector._made(abs(self.vector._x), abs(self.vector._y))

    def __neg__(self) -> Vector2:
        return -self.vector

    def __bool__(self) -> bool:
        return bool(self.vector)


def near_side(slot: str) -> Any:
    return property(operator.attrgetter(slot), lambda self, to: setattr(self, slot, self._read(to)))


def far_side(start: str, size: str) -> Any:
    start_of, size_of = operator.attrgetter(start), operator.attrgetter(size)
    return property(
        lambda self: start_of(self) + size_of(self),
        lambda self, to: setattr(self, start, self._fit(self._read(to) - size_of(self))))


def middle(start: str, size: str) -> Any:
    start_of, size_of = operator.attrgetter(start), operator.attrgetter(size)
    return property(
        lambda self: start_of(self) + self._to_middle(size_of(self)),
        lambda self, to: setattr(
            self, start, self._fit(self._read(to) - self._to_middle(size_of(self)))))


def both(first: str, second: str) -> Any:
    def put(self: Any, value: Any) -> None:
        for name, to in zip((first, second), self._pair(value)):
            if name.startswith("center"):
                # As part of a pair, a middle is reached by a step, which rounds differently.
                step = self._fit(to - self._fit(getattr(self, name)))
                name, to = name[-1], getattr(self, name[-1]) + step
            setattr(self, name, to)

    get = operator.attrgetter(first, second)
    return property(lambda self: tuple(map(self._fit, get(self))), put)


def compared(operation: Callable[[Any, Any], bool]) -> Any:
    def compare(self: "Box", other: Any) -> Any:
        try:
            return operation(self._four(self), self._four(other))
        except TypeError:
            return NotImplemented
    return compare


class Box:
    """What Rect and FRect share. An argument goes through _read, and each sum through _fit."""

    __slots__ = ("_x", "_y", "_w", "_h", "__weakref__")
    _read: Any
    _fit: Any
    x = left = near_side("_x")
    y = top = near_side("_y")
    w = width = near_side("_w")
    h = height = near_side("_h")
    right, bottom = far_side("_x", "_w"), far_side("_y", "_h")
    centerx, centery = middle("_x", "_w"), middle("_y", "_h")
    size, center = both("w", "h"), both("centerx", "centery")
    topleft, topright = both("x", "y"), both("right", "y")
    bottomleft, bottomright = both("x", "bottom"), both("right", "bottom")
    midtop, midbottom = both("centerx", "y"), both("centerx", "bottom")
    midleft, midright = both("x", "centery"), both("right", "centery")

    def __init__(self, *given: Any) -> None:
        self._x, self._y, self._w, self._h = self._four(given or (0, 0, 0, 0))

    def update(self, *given: Any) -> None:
        self._x, self._y, self._w, self._h = self._four(given)

    def _half(self, size: Any) -> Any:
        return self._fit(size / 2)

    def _to_middle(self, size: Any) -> Any:
        return self._half(size)

    def _right(self) -> Any:
        return self._fit(self._x + self._w)

    def _bottom(self) -> Any:
        return self._fit(self._y + self._h)

    def _pair(self, given: Any) -> Pair:
        x, y = pair(given)
        return self._read(x), self._read(y)

    def _four(self, given: Any) -> Four:
        while type(given) is tuple and len(given) == 1:
            given = given[0]
        if type(given) is type(self):
            return given._x, given._y, given._w, given._h
        length = len(given) if is_sequence(given) else 0
        if length == 4:
            read = self._read
            return read(given[0]), read(given[1]), read(given[2]), read(given[3])
        if length == 2:
            return (*self._pair(given[0]), *self._pair(given[1]))
        if hasattr(given, "rect"):
            return self._four(given.rect() if callable(given.rect) else given.rect)
        raise TypeError("a rectangle is needed")

    def _made(self, x: Any, y: Any, w: Any, h: Any) -> Any:
        made, fit = object.__new__(type(self)), self._fit
        made._x, made._y, made._w, made._h = fit(x), fit(y), fit(w), fit(h)
        return made

    def _take(self, other: "Box") -> None:
        self._x, self._y, self._w, self._h = other._x, other._y, other._w, other._h

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[Any]:
        return iter((self._x, self._y, self._w, self._h))

    def __getitem__(self, key: Any) -> Any:
        return [self._x, self._y, self._w, self._h][key]

    def __setitem__(self, key: Any, value: Any) -> None:
        values = list(self)
        spread = isinstance(key, slice) and not is_sequence(value)
        values[key] = [value] * len(values[key]) if spread else value
        self.update(values)

    def __bool__(self) -> bool:
        return bool(self._w and self._h)

    def __contains__(self, other: Any) -> bool:
        return other in tuple(self) if isinstance(other, type(self._x)) else self.contains(other)

    __eq__, __lt__, __le__ = compared(operator.eq), compared(operator.lt), compared(operator.le)
    __gt__, __ge__ = compared(operator.gt), compared(operator.ge)

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(self)}"

    def copy(self) -> Any:
        return self._made(self._x, self._y, self._w, self._h)

    __copy__ = copy

    def move(self, *by: Any) -> Any:
        x, y = self._pair(by)
        return self._made(self._x + x, self._y + y, self._w, self._h)

    def move_to(self, **places: Any) -> Any:
        moved = self.copy()
        for name, value in places.items():
            setattr(moved, name, value)
        return moved

    def inflate(self, *by: Any) -> Any:
        x, y = self._pair(by)
        return self._made(self._x - self._half(x), self._y - self._half(y),
                          self._w + x, self._h + y)

    def normalize(self) -> None:
        if self._w < 0:
            self._x, self._w = self._right(), -self._w
        if self._h < 0:
            self._y, self._h = self._bottom(), -self._h

    def union(self, *other: Any) -> Any:
        return self.unionall([other])

    def unionall(self, others: Any) -> Any:
        left, top, right, bottom = self._x, self._y, self._right(), self._bottom()
        for x, y, w, h in map(self._four, listed(others)):
            left, top = min(left, x), min(top, y)
            right, bottom = max(right, self._fit(x + w)), max(bottom, self._fit(y + h))
        return self._made(left, top, right - left, bottom - top)

    def _clamped(self, start: Any, size: Any, low: Any, room: Any) -> Any:
        if size >= room:
            return self._fit(low + self._half(room)) - self._half(size)
        if start < low:
            return low
        high = self._fit(low + room)
        return high - size if self._fit(start + size) > high else start

    def clamp(self, *other: Any) -> Any:
        x, y, w, h = self._four(other)
        return self._made(self._clamped(self._x, self._w, x, w),
                          self._clamped(self._y, self._h, y, h), self._w, self._h)

    move_ip, inflate_ip, clamp_ip = in_place(move), in_place(inflate), in_place(clamp)
    union_ip, unionall_ip = in_place(union), in_place(unionall)

    def _shared(self, start: Any, end: Any, low: Any, high: Any) -> Optional[Pair]:
        """The start and size of what two spans share."""
        first = max(start, low)
        size = min(end, high) - first
        return None if size <= 0 else (first, size)

    def clip(self, *other: Any) -> Any:
        x, y, w, h = self._four(other)
        across = self._shared(self._x, self._right(), x, self._fit(x + w))
        down = self._shared(self._y, self._bottom(), y, self._fit(y + h))
        if across is None or down is None:
            return self._made(self._x, self._y, 0, 0)
        return self._made(across[0], down[0], across[1], down[1])

    def contains(self, *other: Any) -> bool:
        x, y, w, h = self._four(other)
        right, bottom = self._right(), self._bottom()
        return bool(self._x <= x < right and self._y <= y < bottom
                    and self._fit(x + w) <= right and self._fit(y + h) <= bottom)

    def collidepoint(self, *point: Any) -> bool:
        x, y = self._pair(point)
        return bool(self._x <= x < self._right() and self._y <= y < self._bottom())

    def colliderect(self, *other: Any) -> bool:
        x, y, w, h = self._four(other)
        if not (w and h and self._w and self._h):
            return False
        fit = self._fit
        return (cross(self._x, self._right(), x, fit(x + w))
                and cross(self._y, self._bottom(), y, fit(y + h)))

    def collidelist(self, others: Any) -> int:
        return next((i for i, other in enumerate(listed(others)) if self.colliderect(other)), -1)

    def collidelistall(self, others: Any) -> List[int]:
        return [i for i, other in enumerate(listed(others)) if self.colliderect(other)]

    def collideobjectsall(self, others: Any, *, key: Any = None) -> List[Any]:
        return [other for other in listed(others) if self.colliderect(key(other) if key else other)]

    def collideobjects(self, others: Any, *, key: Any = None) -> Any:
        return next(iter(self.collideobjectsall(others, key=key)), None)

    def collidedictall(self, rect_dict: Dict[Any, Any], values: Any = False) -> List[Pair]:
        return [item for item in rect_dict.items() if self.colliderect(item[1 if values else 0])]

    def collidedict(self, rect_dict: Dict[Any, Any], values: Any = False) -> Optional[Pair]:
        return next(iter(self.collidedictall(rect_dict, values)), None)

    def clipline(self, *line: Any) -> Tuple[Pair, ...]:
        """Cohen and Sutherland's clipping, as SDL does it: the last pixel is the far side."""
        x1, y1, x2, y2 = self._four(line)
        box, fit = self.copy(), self._fit
        box.normalize()
        left, top, right, bottom = box.x, box.y, fit(box._right() - 1), fit(box._bottom() - 1)
        if (not box or max(x1, x2) < left or min(x1, x2) > right
                or max(y1, y2) < top or min(y1, y2) > bottom):
            return ()
        if y1 == y2:
            return (clamp(x1, left, right), y1), (clamp(x2, left, right), y2)
        if x1 == x2:
            return (x1, clamp(y1, top, bottom)), (x2, clamp(y2, top, bottom))

        def along(start: Any, end: Any, to: Any, first: Any, last: Any) -> Any:
            step = fit(end - start) * fit(to - first) / fit(last - first)
            return fit(start + (int(step) if isinstance(self, Rect) else step))

        def outside(x: Any, y: Any) -> int:
            return ((1 if y < top else 2 if y >= box._bottom() else 0)
                    | (4 if x < left else 8 if x >= box._right() else 0))

        while True:
            first, second = outside(x1, y1), outside(x2, y2)
            if first & second:
                return ()
            sides = first or second
            if not sides:
                return (x1, y1), (x2, y2)
            if sides & 3:
                y = top if sides & 1 else bottom
                x = along(x1, x2, y, y1, y2)
            else:
                x = left if sides & 4 else right
                y = along(y1, y2, x, x1, x2)
            x1, y1, x2, y2 = (x, y, x2, y2) if first else (x1, y1, x, y)


def cross(start: Any, end: Any, low: Any, high: Any) -> bool:
    """Whether two spans overlap. Either may run backwards."""
    return bool((start < high or start < low or end < low or end < high)
                and (low < end or low < start or high < start or high < end))


def listed(others: Any) -> Iterable[Any]:
    if not is_sequence(others):
        raise TypeError("a list of rectangles is needed")
    return list(others)


class Rect(Box):
    """It holds whole numbers, and drops the fraction of whatever it is given."""

    __slots__ = ()
    _read, _fit = staticmethod(whole), int

    def _to_middle(self, size: Any) -> Any:
        return size // 2

    def _shared(self, start: Any, end: Any, low: Any, high: Any) -> Optional[Pair]:
        # Unlike pygame-ce, pygame keeps a span of no size, or a backward one, that is inside.
        first = start if low <= start < high else low if start <= low < end else None
        last = end if low < end <= high else high if start < high <= end else None
        return None if first is None or last is None else (first, last - first)


class FRect(Box):
    """It holds and compares 32-bit floats. Only a side that is read alone is a 64-bit sum."""

    __slots__ = ()
    _read = _fit = staticmethod(single)


def clamp(value: Any, low: Any, high: Any) -> Any:
    return low if value < low else high if value > high else value


def lerp(a: float, b: float, share: float, do_clamp: bool = True) -> float:
    return real(a + (b - a) * (clamp(share, 0.0, 1.0) if do_clamp else share))


def members(given: Iterable[Any], kind: type) -> Iterator[Any]:
    for item in given:
        yield from (item,) if isinstance(item, kind) else members(item, kind)


class Sprite:
    def __init__(self, *groups: Any) -> None:
        self.__g: Dict["Group", None] = {}
        if groups:
            self.add(*groups)

    def add_internal(self, group: "Group") -> None:
        self.__g[group] = None

    def remove_internal(self, group: "Group") -> None:
        del self.__g[group]

    def add(self, *groups: Any) -> None:
        for group in members(groups, Group):
            group.add(self)

    def remove(self, *groups: Any) -> None:
        for group in members(groups, Group):
            group.remove(self)

    def kill(self) -> None:
        for group in list(self.__g):
            group.remove(self)

    def groups(self) -> List["Group"]:
        return list(self.__g)

    def alive(self) -> bool:
        return bool(self.__g)

    def update(self, *given: Any, **named: Any) -> None:
        """For a subclass to replace."""


class Group:
    def __init__(self, *sprites: Any) -> None:
        self.spritedict: Dict[Sprite, None] = {}
        self.add(*sprites)

    def __class_getitem__(cls, _: Any) -> type:
        return cls

    def sprites(self) -> List[Sprite]:
        return list(self.spritedict)

    def __iter__(self) -> Iterator[Sprite]:
        return iter(self.sprites())

    def __len__(self) -> int:
        return len(self.spritedict)

    def has(self, *sprites: Any) -> bool:
        return bool(sprites) and all(one in self.spritedict for one in members(sprites, Sprite))

    __contains__ = has

    def add(self, *sprites: Any) -> None:
        for sprite in members(sprites, Sprite):
            self.spritedict[sprite] = None
            sprite.add_internal(self)

    def remove(self, *sprites: Any) -> None:
        for sprite in members(sprites, Sprite):
            if sprite in self.spritedict:
                del self.spritedict[sprite]
                sprite.remove_internal(self)

    def empty(self) -> None:
        self.remove(self)

    def copy(self) -> "Group":
        return type(self)(self)

    def update(self, *given: Any, **named: Any) -> None:
        for sprite in self:
            sprite.update(*given, **named)


class GroupSingle(Group):
    @property
    def sprite(self) -> Optional[Sprite]:
        return next(iter(self), None)

    @sprite.setter
    def sprite(self, sprite: Sprite) -> None:
        self.add(sprite)

    def add(self, *sprites: Any) -> None:
        for sprite in members(sprites, Sprite):
            self.empty()
            super().add(sprite)


def collide_rect(left: Any, right: Any) -> Any:
    return left.rect.colliderect(right.rect)


def collide_rect_ratio(ratio: float) -> Callable[[Any, Any], Any]:
    def scaled(rect: Any) -> Any:
        return rect.inflate(rect.w * ratio - rect.w, rect.h * ratio - rect.h)
    return lambda left, right: scaled(left.rect).colliderect(scaled(right.rect))


def collide_circle_ratio(ratio: float) -> Callable[[Any, Any], Any]:
    def radius(sprite: Any) -> Any:
        if not hasattr(sprite, "radius"):
            sprite.radius = (sprite.rect.width ** 2 + sprite.rect.height ** 2) ** 0.5 / 2
        return sprite.radius * ratio

    def collide(left: Any, right: Any) -> Any:
        x, y = left.rect.centerx - right.rect.centerx, left.rect.centery - right.rect.centery
        return x ** 2 + y ** 2 <= (radius(left) + radius(right)) ** 2
    return collide


collide_circle = collide_circle_ratio(1)


def spritecollide(sprite: Any, group: Any, dokill: Any, collided: Any = None) -> List[Any]:
    hits = [other for other in group if (collided or collide_rect)(sprite, other)]
    for other in hits if dokill else ():
        other.kill()
    return hits


def spritecollideany(sprite: Any, group: Any, collided: Any = None) -> Any:
    return next((other for other in group if (collided or collide_rect)(sprite, other)), None)


def groupcollide(first: Any, second: Any, dokilla: Any, dokillb: Any,
                 collided: Any = None) -> Dict[Any, List[Any]]:
    hits = {}
    for sprite in first:
        if others := spritecollide(sprite, second, dokillb, collided):
            hits[sprite] = others
            if dokilla:
                sprite.kill()
    return hits


lacks(Box, "fit scale_by scale_by_ip relcenter")
lacks(Vector2, "epsilon slerp smoothstep angle angle_rad xxx xxy xyx xyy yxx yxy yyx yyy")
lacks(Group, "add_internal remove_internal has_internal clear draw")


class Absent(type):
    """A class or function that can be imported, and named in a type hint, but not used."""

    def __call__(cls, *given: Any, **named: Any) -> NoReturn:
        refuse(cls.__name__)

    def __getattr__(cls, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        refuse(f"{cls.__name__}.{name}")


ABSENT_MODULES = """base bufferproxy camera color colordict cursors display draw event fastevent
    font freetype geometry gfxdraw image joystick key mask mixer mixer_music mouse pixelarray
    pixelcopy rwobject scrap sndarray surface surfarray surflock sysfont system threads time
    transform typing version""".split()
ABSENT = """BufferError BufferProxy Channel Clock Color Cursor Event Font Joystick Mask Overlay
    PixelArray Sound Surface SurfaceType Vector3 Window encode_file_path encode_string error
    get_array_interface get_error get_init get_sdl_byteorder get_sdl_version register_quit
    set_error"""
ABSENT_FROM_MATH = """Vector3 VectorElementwiseProxy VectorIterator disable_swizzling
    enable_swizzling invlerp remap smoothstep"""
ABSENT_FROM_SPRITE = """AbstractGroup DirtySprite LayeredDirty LayeredUpdates collide_mask"""
CONSTANTS = dict(
    {f"K_{key}": ord(key) for key in "abcdefghijklmnopqrstuvwxyz0123456789"},
    **{f"K_F{number}": 0x40000039 + number for number in range(1, 13)},
    **{f"K_{key}": 0x400000E0 + place for place, key in enumerate(
        "LCTRL LSHIFT LALT LGUI RCTRL RSHIFT RALT RGUI".split())},
    K_BACKSPACE=8, K_TAB=9, K_COMMA=44, K_MINUS=45, K_PERIOD=46, K_SLASH=47, K_EQUALS=61,
    MOUSEMOTION=0x400, MOUSEBUTTONDOWN=0x401, MOUSEBUTTONUP=0x402, SRCALPHA=0x10000,
    K_RIGHT=0x4000004F, K_LEFT=0x40000050, K_DOWN=0x40000051, K_UP=0x40000052,
    K_RETURN=13, K_ESCAPE=27, K_SPACE=32, QUIT=0x100, KEYDOWN=0x300, KEYUP=0x301)


def module(name: str, content: Dict[str, Any], absent: str = "",
           real_one_has: Callable[[str], bool] = lambda _: False) -> ModuleType:
    def missing(member: str) -> NoReturn:
        if not member.startswith("_") and real_one_has(member):
            refuse(f"{name}.{member}")
        raise AttributeError(f"module {name!r} has no attribute {member!r}")

    made = sys.modules[name] = ModuleType(name)
    vars(made).update({member: Absent(f"{name}.{member}", (), {}) for member in absent.split()})
    vars(made).update(content, __getattr__=missing)
    return made


def install() -> None:
    """Makes `import pygame` bring this stand-in."""
    def named(*things: Any) -> Dict[str, Any]:
        return {thing.__name__: thing for thing in things}

    sprites = named(Sprite, Group, Rect, collide_rect, collide_rect_ratio, collide_circle_ratio,
                    spritecollide, spritecollideany, GroupSingle, groupcollide)
    # These differ only in how they draw.
    sprites.update(dict.fromkeys(
        ("OrderedUpdates", "RenderClear", "RenderPlain", "RenderUpdates"), Group))
    parts = {name: module(f"pygame.{name}", {}, "", lambda _: True) for name in ABSENT_MODULES}
    parts.update(
        math=module("pygame.math", named(Vector2, clamp, lerp), ABSENT_FROM_MATH),
        rect=module("pygame.rect", dict(named(Rect, FRect), RectType=Rect)),
        sprite=module("pygame.sprite", dict(sprites, collide_circle=collide_circle),
                      ABSENT_FROM_SPRITE),
        constants=module("pygame.constants", CONSTANTS, "", lambda name: name[0].isupper()))
    module("pygame.locals", dict(CONSTANTS, **named(Rect, FRect)), "Color",
           lambda name: name[0].isupper())
    for name, absent in dict(surface="Surface", color="Color", time="Clock", font="Font",
                             event="Event", mask="Mask", mixer="Sound").items():
        setattr(parts[name], absent, Absent(f"pygame.{absent}", (), {}))
    content = dict(CONSTANTS, **parts, **named(Rect, FRect, Vector2),
                   __path__=[], init=lambda: (0, 0), quit=lambda: None)
    package = module(
        "pygame", content, ABSENT,
        lambda name: name.split("_")[0].isupper() or name in ("ver", "vernum", "rev"))
    # Were it among the names that `import *` brings, it would hide Python's own locals().
    setattr(package, "__all__", [name for name in vars(package) if not name.startswith("_")])
    setattr(package, "locals", sys.modules["pygame.locals"])
