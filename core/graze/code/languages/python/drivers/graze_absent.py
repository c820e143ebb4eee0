"""What a user's code finds in place of a module that is missing, or a value that was not made.

It can be passed about, inherited from and drawn with. To use it as a value is an error.
"""

import re
import sys
from types import FunctionType
from typing import Any, List, NoReturn, Optional, Tuple

DRAWS_OR_SOUNDS = re.compile(
    r"^(pygame|turtle|tkinter|matplotlib|OpenGL|loguru|colorama)\b|(?<![a-z])"
    r"(draw|blit|render|play|sounds?|sfx|music|audio|fonts?|screen|canvas|log|logger)(?![a-z])")

is_loading = True
# The code may catch the error, and its answer is then worth nothing.
uses: List["Unavailable"] = []


class Unavailable(Exception):
    """Its text starts with the name of the error that caused it."""


def fail(cause: str) -> NoReturn:
    uses.append(Unavailable(cause))
    raise uses[-1]


class Absent:
    _name: str
    _cause: str
    _is_harmless: bool

    def __init__(self, name: str, cause: str, is_harmless: bool = False) -> None:
        vars(self).update(_name=name, _cause=cause,
                          _is_harmless=is_harmless or bool(DRAWS_OR_SOUNDS.search(name)))

    def _use(self, *_: Any) -> NoReturn:
        fail(self._cause)

    def _act(self, *_: Any) -> None:
        """Anything but drawing might have changed a shape."""
        if not is_loading and not self._is_harmless:
            self._use()

    __setattr__ = __setitem__ = _act

    def __getattr__(self, name: str) -> "Absent":
        if name.startswith("_"):
            raise AttributeError(name)
        # pygame would look for a rectangle in `.rect.rect.rect` for ever.
        if name == "rect" and not self._name.endswith("draw"):
            self._use()
        return Absent(f"{self._name}.{name}", self._cause, self._is_harmless)

    def __getitem__(self, _: Any) -> "Absent":
        return self

    def __call__(self, *given: Any, **named: Any) -> Any:
        self._act()
        is_a_decorator = (is_loading and len(given) == 1 and not named
                          and isinstance(given[0], (FunctionType, type)))
        return given[0] if is_a_decorator else self

    def __mro_entries__(self, _: Any) -> Tuple[type]:
        return (base_class(self),)

    def __hash__(self) -> int:
        return id(self)

    def __repr__(self) -> str:
        return self._name


for special in """bool int float index len iter contains eq ne lt le gt ge neg pos abs round trunc
        instancecheck subclasscheck enter exit""".split():
    setattr(Absent, f"__{special}__", Absent._use)
for special in "add sub mul matmul truediv floordiv mod pow and or xor".split():
    setattr(Absent, f"__{special}__", Absent._use)
    setattr(Absent, f"__r{special}__", Absent._use)


def base_class(absent: Absent) -> type:
    class Base:
        def __init__(self, *given: Any, **named: Any) -> None:
            """What it would have kept is asked for in vain."""

        def __getattr__(self, name: str) -> Any:
            if name.startswith("_") or name == "tolist":
                raise AttributeError(name)
            is_setting_up = sys._getframe(1).f_code.co_name == "__init__"
            return Absent(name, absent._cause, is_setting_up)

        def __setattr__(self, name: str, value: Any) -> None:
            # In an engine's sprite, each of these would move the others.
            if name in ("left", "right", "top", "bottom") and "center_x" in vars(self):
                absent._use()
            super().__setattr__(name, value)
    return Base


def present(value: Any) -> Any:
    """For `is`, which no class can take part in."""
    return value._use() if type(value) is Absent else value


def cause_of(error: Optional[BaseException], name: str, place: str) -> str:
    """Why a name has no value, given how the statement that makes it failed."""
    if isinstance(error, Unavailable):
        return str(error)
    said = f"{type(error).__name__}: {error}".replace("'NoneType'", "None")
    if isinstance(error, ModuleNotFoundError):
        return said
    return f"NameError: name '{name}' has no value, since {place} stopped with {said}"
