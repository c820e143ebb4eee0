"""Finds pygame for a user's Python function: their own if they have it, or else the stand-in."""

import importlib
import os
import sys
from typing import Any, Dict, Tuple

# These only slow pygame's start, and it does without them.
SLOW_EXTRAS = ("numpy", "pkg_resources")
# With these, a file that starts its game would run it for ever. Without, that line just fails.
GAME_PARTS = ("display", "event", "time", "key", "mouse", "mixer", "joystick")


class NotStarted:
    def __init__(self, part: str) -> None:
        self.part = part

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"Graze's stand-in for pygame.{self.part} has no {name}, "
                             "since it runs no game.")


def stand_in() -> Any:
    importlib.import_module("pygame_stand_in").install()
    return sys.modules["pygame"]


def real_one() -> Any:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    modules: Dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(SLOW_EXTRAS))
    try:
        pygame: Any = importlib.import_module("pygame")
    finally:
        for name in SLOW_EXTRAS:
            del modules[name]
    for part in GAME_PARTS:
        setattr(pygame, part, NotStarted(part))
    pygame.init = lambda: (0, 0)
    if not hasattr(pygame, "FRect"):
        pygame.FRect = importlib.import_module("pygame_stand_in").FRect
    return pygame


def names_and_title() -> Tuple[Dict[str, Any], str]:
    """What adapters and pasted functions expect to find, and which pygame it is from."""
    try:
        pygame = real_one()
        title = f"pygame{'-ce' * hasattr(pygame, 'IS_CE')} {pygame.version.ver}"
    except ImportError:
        pygame, title = stand_in(), "Graze's stand-in for pygame 2.1"
    # Unlike pygame's own, these have room for a mover's `one_way` and the like.
    return dict(pygame=pygame, Vector2=pygame.Vector2, Rect=pygame.Rect, graze_point=pygame.Vector2,
                graze_rect=type("Rect", (pygame.Rect,), {}),
                graze_frect=type("FRect", (pygame.FRect,), {})), title
