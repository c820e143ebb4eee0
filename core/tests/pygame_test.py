"""Gives the same seeded calls to Graze's stand-in and to a real pygame, and compares the answers.

It exits with 77, which CTest shows as skipped, when this Python has no pygame. FRect is compared
only under pygame-ce, so a few of its answers are also written here.
"""

import copy
import importlib
import math
import random
import sys
import unittest
import warnings
from pathlib import Path
from typing import Any, Callable, Dict, Iterable, List

try:
    real: Any = importlib.import_module("pygame")
except ImportError:
    print("Skipped: this Python has no pygame.")
    sys.exit(77)

for name in [name for name in sys.modules if name.partition(".")[0] == "pygame"]:
    del sys.modules[name]
sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent.parent / "graze/code/languages/python/drivers"))
importlib.import_module("pygame_stand_in").install()
ours: Any = importlib.import_module("pygame")

IS_CE = hasattr(real, "IS_CE")
not_under_ce = unittest.skipIf(IS_CE, "pygame-ce rounds degrees and negative sizes differently")
SIDES = "x y w h left top right bottom width height centerx centery".split()
PLACES = """size center topleft topright bottomleft bottomright
    midtop midbottom midleft midright""".split()

# a and b are rectangles, u and v vectors, p and q pairs, and s and t numbers.
BOX_CALLS = [
    *(f"r = a.{name}" for name in SIDES + PLACES),
    *(f"r = a.{name}({other})" for other in ("b", "p, q", "*p, *q", "[s, t, *q]", "sprite(b)", "s")
      for name in "colliderect contains union union_ip clamp clamp_ip update".split()),
    *(f"r = a.{name}({by})" for by in ("s, t", "p", "u", "s")
      for name in "move move_ip inflate inflate_ip collidepoint".split()),
    *(f"r = a.{name}([b, (p, q), (q, p)])"
      for name in "collidelist collidelistall unionall unionall_ip".split()),
    "r = a.collidedict({1: b, 2: (p, q)}, 1)", "r = a.collidedictall({(p, q): 1, (q, p): 2})",
    "r = a.clipline(p, q)", "r = a.clipline(*p, s, t)", "r = a.clipline((u, v))",
    "a.normalize()", "r = bool(a), len(a), list(a), a[1], a[-1], a[1:3]", "r = a[4]", "a[2] = s",
    "a[:2] = p", "r = a == b, a != b, a < b, a >= b, a == a.copy(), a == list(a), a == s",
    "r = b in a", "r = Box(u, v)", "r = Box(s, t)", "r = Box('1', 2, 3, 4)", "a.x = None",
    "a.speed = 1", "r = a.wdth", "r = {a}", "r = copy.copy(a), copy.deepcopy(b)",
]
SETTERS = [*(f"a.{name} {sign} s" for name in SIDES for sign in ("=", "+=")),
           *(f"a.{name} = {to}" for name in PLACES for to in "pu")]
CLIPS = ["r = a.clip(b)", "r = a.clip(p, q)", "r = bool(a.clip(b))"]
VECTOR_CALLS = [
    *(f"r = {left} {sign} {right}" for sign in "+ - * / // == != <".split()
      for left, right in zip("uupus", "vpusu")),
    *(f"r = u; r {sign}= {other}" for sign in "+ - * / //".split() for other in "vps"),
    *(f"r = {left} {sign} {right}" for sign in "+ - * / // % < <= > >= == !=".split()
      for left, right in (("u.elementwise()", "v"), ("u.elementwise()", "s"),
                          ("s", "u.elementwise()"), ("v", "u.elementwise()"),
                          ("u.elementwise()", "v.elementwise()"))
      if left != "v" or sign in "+ - * / // %"),
    *(f"r = u.{name}()" for name in """length length_squared magnitude magnitude_squared normalize
      normalize_ip is_normalized as_polar copy update""".split()),
    *(f"r = u.{name}({other})" for other in "vp" for name in """dot cross distance_to
      distance_squared_to angle_to project reflect reflect_ip update from_polar""".split()),
    *(f"r = u.{name}({by})" for by in ("s", "s * 45", "s * math.pi / 2")
      for name in "rotate rotate_ip rotate_rad rotate_rad_ip scale_to_length".split()),
    "r = u.lerp(v, s / 8)", "r = u == u + (s * 2e-7, 0)", "r = -u, +u, bool(u), list(u), u[-1]",
    "r = u[2]", "u[0] = s", "u[:] = p", "u.x = s", "u.y = 'a'", "r = u.yx, u.xx", "u.yx = p",
    "r = Vector2(), Vector2(s), Vector2(p), Vector2(u), Vector2(x=s, y=t)", "r = Vector2(a)",
    "r = abs(u.elementwise()), u.elementwise() ** 2", "r = {u}", "r = u.z", "r = abs(u)",
    "r = str(u), copy.copy(u)",
]
SPRITE_CALLS = [
    *(f"r = pg.sprite.{test}(sprite(a), sprite(b))" for test in (
        "collide_rect", "collide_circle", "collide_rect_ratio(int(s))", "collide_circle_ratio(t)")),
    "r = pg.sprite.collide_circle(sprite(a, radius=s), sprite(b, radius=t))",
    *("g = pg.sprite.Group(sprite(b), [sprite(Box(p, q)), sprite(Box(q, p))]); "
      f"one = g.sprites()[0]; r = {call}, len(g), one.alive(), one in g, list(g.copy())"
      for call in ("pg.sprite.spritecollide(sprite(a), g, s > 0)", "one.kill()", "g.empty()",
                   "pg.sprite.spritecollide(sprite(a), g, True, pg.sprite.collide_circle)",
                   "list(pg.sprite.groupcollide(g, pg.sprite.Group(sprite(a)), s > 0, t > 0))",
                   "pg.sprite.GroupSingle(one).sprite is one, len(one.groups())",
                   "pg.sprite.spritecollideany(sprite(a), g)", "g.remove(one)", "one.add(g)")),
]
LATER_CALLS = ["r = u.move_towards(v, s)", "u.move_towards_ip(p, s)",
               "r = (u + (30, 0)).clamp_magnitude(s * 5)", "r = u.clamp_magnitude(abs(s) + 1, t)",
               "r = pg.math.clamp(s, *p)", "r = a.collideobjects([b, Box(p, q)])",
               # Debian has changed how this one drops fractions.
               "r = pg.sprite.collide_rect_ratio(s / 4)(sprite(a), sprite(b))",
               "r = a.collideobjectsall([p, q], key=lambda at: (at, (5, 5)))"]


def plain(value: Any) -> Any:
    if hasattr(value, "rect"):
        return plain(value.rect)
    if isinstance(value, (list, tuple)) or type(value).__name__ in ("Rect", "FRect", "Vector2"):
        return type(value).__name__, [plain(item) for item in value]
    return repr(value + 0.0 if isinstance(value, float) else value)


def answer(pg: Any, kind: str, code: Any, numbers: List[Any]) -> Any:
    """What the call gives or raises, and what it leaves in its arguments."""
    def sprite(rect: Any, **fields: Any) -> Any:
        made = pg.sprite.Sprite()
        made.rect = rect
        vars(made).update(fields)
        return made

    box = getattr(pg, kind)
    names: Dict[str, Any] = dict(
        pg=pg, Box=box, Vector2=pg.Vector2, sprite=sprite, math=math, copy=copy, r=None,
        a=box(numbers[0:4]), b=box(numbers[4:8]), u=pg.Vector2(numbers[8:10]),
        v=pg.Vector2(numbers[10:12]), p=tuple(numbers[12:14]), q=tuple(numbers[14:16]),
        s=numbers[16], t=numbers[17])
    try:
        exec(code, names)
    except Exception as error:
        return type(error).__name__
    return plain([names[name] for name in "rabuv"])


class AgainstPygame(unittest.TestCase):
    def compare(self, calls: Iterable[str], kind: str = "Rect", fractions: bool = True) -> None:
        warnings.simplefilter("ignore")
        dice = random.Random(1)
        draws: List[Callable[[], float]] = [
            lambda: dice.randint(-2, 4), lambda: dice.randint(-6, 12)]
        if fractions:
            draws += [lambda: dice.randint(-8, 20) / 2, lambda: dice.uniform(-6, 12)]
        cases = [[dice.choice(draws)() for _ in range(18)] for _ in range(300)]
        for call in calls:
            code = compile(call, call, "exec")
            with self.subTest(call):
                for numbers in cases:
                    self.assertEqual(answer(ours, kind, code, numbers),
                                     answer(real, kind, code, numbers), numbers)

    @not_under_ce
    def test_rect(self) -> None:
        self.compare(BOX_CALLS + CLIPS)

    @not_under_ce
    def test_setting_a_side(self) -> None:
        self.compare(SETTERS, fractions=real.vernum < (2, 1, 3))

    @not_under_ce
    def test_vector(self) -> None:
        self.compare(VECTOR_CALLS)

    @not_under_ce
    def test_sprites(self) -> None:
        self.compare(SPRITE_CALLS)

    @unittest.skipUnless(real.vernum >= (2, 5), "it needs pygame 2.5")
    def test_later_members(self) -> None:
        self.compare(LATER_CALLS)

    @unittest.skipUnless(IS_CE, "it needs pygame-ce")
    def test_frect(self) -> None:
        self.compare(BOX_CALLS + SETTERS + CLIPS + ["r = a.move_to(center=p)"], "FRect")

    def test_a_surface_has_its_size(self) -> None:
        surface = importlib.import_module("graze_pygame").Surface
        for size in ((20, 30), (7.9, 3.2), (0, 5)):
            for place in PLACES:
                self.assertEqual(tuple(surface(size).get_rect(**{place: (5, -8)})),
                                 tuple(real.Surface(size).get_rect(**{place: (5, -8)})))

    def test_frect_holds_32_bits(self) -> None:
        box = ours.FRect(0.1, 2 ** 24, 0.2, 1)
        self.assertEqual((box.x, box.right), (0.10000000149011612, 0.30000000447034836))
        self.assertEqual(box.bottomright, (0.30000001192092896, 2 ** 24))
        self.assertFalse(box.collidepoint(box.topleft))
        box.width += 1
        self.assertEqual(box.topright[0], 1.3000000715255737)
        self.assertFalse(ours.FRect(0, 0, 4, 4).clip(4, 0, 4, 4))

    def test_a_rect_takes_any_float(self) -> None:
        odd = (math.nan, math.inf, 1e12, -0.9)
        self.assertEqual(tuple(ours.Rect(odd)), (-2 ** 31, -2 ** 31, -2 ** 31, 0))

    def test_what_is_left_out_says_so(self) -> None:
        for path in ("pg", "pg.math", "pg.Rect(0, 0, 1, 1)", "pg.Vector2()", "pg.sprite.Group()"):
            theirs, mine = (eval(path, {"pg": pg}) for pg in (real, ours))
            for name in set(dir(theirs)) - {"movie", "packager_imports", "pkgdata", "segfault",
                                            "warn_unwanted_files", "lostsprites", "pygame"}:
                with self.subTest(f"{path}.{name}"):
                    try:
                        found = name.startswith("_") or getattr(mine, name)
                    except AttributeError as error:
                        self.assertIn("Graze's stand-in", str(error))
                        continue
                    if name in vars(ours.constants) and not name.startswith("_"):
                        self.assertEqual(found, getattr(theirs, name))
            with self.assertRaises(AttributeError) as caught:
                mine.colide
            self.assertNotIn("Graze", str(caught.exception))

    def test_a_game_can_import_what_it_cannot_use(self) -> None:
        names: Dict[str, Any] = {}
        exec("from pygame import *\nfrom pygame.locals import *\nimport pygame.display\n"
             "from pygame.surface import Surface\ndef draw(on: Surface, at: Rect): pass\n"
             "init()\nlocals()", names)
        self.assertIs(names["Vector2"], ours.math.Vector2)
        for use in ("Surface((1, 1))", "display.set_mode((1, 1))", "sprite.collide_mask(1, 2)"):
            with self.assertRaisesRegex(AttributeError, "Graze's stand-in"):
                eval(use, names)


if __name__ == "__main__":
    unittest.main(verbosity=2)
