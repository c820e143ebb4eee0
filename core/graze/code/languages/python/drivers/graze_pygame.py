"""Finds pygame for a user's Python function: their own if they have it, or else the stand-in.

Either way it runs no game. Nothing is drawn or played, no key is down, and time stands still.
"""

import functools
import os
import sys
from types import ModuleType
from typing import Any, Dict, List, Tuple

import graze_absent

# These only slow pygame's start, and it does without them.
SLOW_EXTRAS = ("numpy", "pkg_resources")
GAME_PARTS = """display draw event font freetype gfxdraw image joystick key mixer mouse surfarray
    time transform""".split()


def absent(name: str) -> Any:
    return graze_absent.Absent(f"pygame.{name}", f"AttributeError: Graze's stand-in for pygame has "
                               f"no value for {name}, since it runs no game.")


class Surface:
    """It has a size, and no pixels."""

    def __init__(self, size: Any = (0, 0), *given: Any, **named: Any) -> None:
        self._size = int(size[0]), int(size[1])

    def get_size(self) -> Tuple[int, int]:
        return self._size

    def get_width(self) -> int:
        return self._size[0]

    def get_height(self) -> int:
        return self._size[1]

    def get_rect(self, **places: Any) -> Any:
        return self._placed(sys.modules["pygame"].Rect, places)

    def get_frect(self, **places: Any) -> Any:
        return self._placed(sys.modules["pygame"].FRect, places)

    def _placed(self, kind: Any, places: Dict[str, Any]) -> Any:
        rect = kind((0, 0), self._size)
        for name, value in places.items():
            setattr(rect, name, value)
        return rect

    def copy(self, *_: Any) -> "Surface":
        return self

    convert = convert_alpha = copy

    def __getattr__(self, name: str) -> Any:
        if not name.startswith(("get_", "set_", "blit", "fill", "scroll", "subsurface")):
            raise AttributeError(f"'Surface' object has no attribute '{name}'")
        return absent(f"Surface.{name}")


class NoKeys(Tuple[bool, ...]):
    def __getitem__(self, _: Any) -> Any:
        return False


def frame(*_: Any, **named: Any) -> List[Any]:
    """Only a game's loop asks for events or shows its screen while its files load."""
    return list(absent("event.get")) if graze_absent.is_loading else []


def screen(size: Any = (0, 0), *_: Any, **named: Any) -> Any:
    is_the_desktops = isinstance(size[0], graze_absent.Absent) or not all(size)
    return absent("display.set_mode") if is_the_desktops else Surface(size)


def scaled(_: Any, size: Any, *rest: Any) -> Any:
    return absent("transform.scale") if isinstance(size, graze_absent.Absent) else Surface(size)


def stop_the_game(pygame: Any) -> None:
    known: Dict[str, Dict[str, Any]] = dict(
        display=dict(set_mode=screen, flip=frame, update=frame), event=dict(get=frame, pump=frame),
        key=dict(get_pressed=lambda: NoKeys([False] * 512), get_mods=lambda: 0),
        mouse=dict(get_pressed=lambda count=3: (False,) * count), time=dict(get_ticks=lambda: 0),
        transform=dict(scale=scaled, smoothscale=scaled))
    for part in GAME_PARTS:
        module = sys.modules[f"pygame.{part}"] = ModuleType(f"pygame.{part}")
        vars(module).update(known.get(part, {}), __getattr__=absent(part).__getattr__)
        setattr(pygame, part, module)
    pygame.init, pygame.quit = lambda: (0, 0), lambda: None
    pygame.Surface = pygame.surface.Surface = Surface
    pygame.mask.from_surface = absent("mask.from_surface")
    pygame.sprite.collide_mask = absent("sprite.collide_mask")
    pygame.sprite.Group.draw = absent("Group.draw")
    for name in ("Clock", "Font", "Sound", "Window"):
        setattr(pygame, name, absent(name))


def stand_in() -> Any:
    __import__("pygame_stand_in").install()
    pygame: Any = sys.modules["pygame"]
    pygame.Color = pygame.color.Color = pygame.locals.Color = absent("Color")
    refuse = vars(pygame)["__getattr__"]
    pygame.__getattr__ = lambda name: absent(name) if name.startswith("K_") else refuse(name)
    return pygame


def real_one() -> Any:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    modules: Dict[str, Any] = sys.modules
    hidden = [name for name in SLOW_EXTRAS if name not in modules]
    modules.update(dict.fromkeys(hidden))
    try:
        pygame: Any = __import__("pygame")
    finally:
        for name in hidden:
            del modules[name]
    if not hasattr(pygame, "FRect"):
        pygame.FRect = __import__("pygame_stand_in").FRect
    return pygame


@functools.lru_cache(None)
def names_and_title() -> Tuple[Dict[str, Any], str]:
    """What adapters and pasted functions expect to find, and which pygame it is from."""
    try:
        pygame = real_one()
        title = f"pygame{'-ce' * hasattr(pygame, 'IS_CE')} {pygame.version.ver}"
    except ImportError:
        pygame, title = stand_in(), "Graze's stand-in for pygame 2.1"
    stop_the_game(pygame)
    vectors = dict.fromkeys(("Vector2", "vec", "graze_point"), pygame.Vector2)
    return dict(vectors, pygame=pygame, pg=pygame, Rect=pygame.Rect, FRect=pygame.FRect), title
