"""graze grade box-circle --command 'python3 docs/examples/box_circle.py'"""

import json
import sys
from typing import TypedDict


class Box(TypedDict):
    min: list[float]
    max: list[float]


class Circle(TypedDict):
    center: list[float]
    radius: float


def collide(box: Box, circle: Circle) -> bool:
    x, y = circle["center"]
    dx = x - max(box["min"][0], min(x, box["max"][0]))
    dy = y - max(box["min"][1], min(y, box["max"][1]))
    return dx * dx + dy * dy <= circle["radius"] * circle["radius"]


for line in sys.stdin:
    case = json.loads(line)
    print("true" if collide(case["a"], case["b"]) else "false", flush=True)
