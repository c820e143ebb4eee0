"""Running only the statements that a function needs must give what running them all gives."""

import importlib
import random
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Dict

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent.parent / "graze/code/languages/python/drivers"))
graze_project = importlib.import_module("graze_project")

# m and n are numbers, p and q lists, and f a new name.
STATEMENTS = [
    "{m} = {n} + 1", "{m} += {n}", "{m}, {n} = {n} * 2, {m}", "{p}.append({m})", "{p}[0] = {m}",
    "{p} = [{m}] + {q}", "{p} = [item + {m} for item in {q}]", "{f} = {p}\n{f}.append({m})",
    "if {m} % 2:\n    {n} = 7\nelse:\n    {p}.reverse()", "for i in range(2):\n    {p}.append(i)",
    "def {f}():\n    global {m}\n    {m} = {n} + 3\n{f}()",
    "def {f}(items):\n    items.append({m})\n{f}({p})",
    "def {f}(step={m}):\n    return step + {n}\n{m} = {f}()",
    "class {f}:\n    size = {m}\n    def __init__(self):\n        {p}.append(self.size)\n{f}()",
    "def {f}(function):\n    {p}.append(function())\n@{f}\ndef _():\n    return {m}",
    "try:\n    import not_installed\nexcept ImportError:\n    {m} = 5",
    "{p}.append(1)\ndel {p}[0]"]


def some_statements(dice: random.Random, prefix: str) -> str:
    return "".join(
        dice.choice(STATEMENTS).format(
            m=dice.choice("abcd"), n=dice.choice("abcd"), p=dice.choice("uvw"),
            q=dice.choice("uvw"), f=f"{prefix}{count}") + "\n" for count in range(8))


class Selection(unittest.TestCase):
    def test_a_function_sees_what_the_whole_project_would_leave(self) -> None:
        dice = random.Random(1)
        for _ in range(200):
            settings = "a = b = c = d = 1\nu, v, w = [1], [2], [3]\n" + some_statements(dice, "s")
            game = ("from graze_test_settings import *\n" + some_statements(dice, "g")
                    + f"def look():\n    return {dice.choice('abcduvw')}\n")
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "graze_test_settings.py")
                file.write_text(settings)
                sys.path.append(folder)
                whole: Dict[str, Any] = {}
                exec(game, whole)
                del sys.modules[file.stem], sys.path[-1]
                look = graze_project.Project({file.stem: str(file)}).load(
                    "", "game.py", game + "raise SystemExit\n", "look", False)
            self.assertEqual(look(), whole["look"](), settings + "---\n" + game)


if __name__ == "__main__":
    unittest.main()
