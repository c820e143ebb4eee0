"""Calls a user's function for Graze. remote_engine.cpp has the protocol."""

import os
import resource
import sys
import time
from array import array
from types import FrameType
from typing import Any, Callable, Dict, List, Optional, Sequence, Tuple

import graze_absent
import graze_objects
import graze_project
import graze_shapes

FILE = "<code>"
Way = Tuple[Callable[[List[float], int], Sequence[Any]], Callable[..., Any]]


def put_text(out: List[float], text: str) -> None:
    out.append(len(text[:300]))
    out.extend(map(ord, text[:300]))


def items_of(value: Any) -> Optional[Sequence[Tuple[str, Any]]]:
    if isinstance(value, graze_absent.Absent):
        return None
    if isinstance(value, dict):
        return [(str(key), item) for key, item in value.items()]
    if isinstance(value, graze_shapes.Shape):
        return list(graze_objects.fields_of(value).items())
    kind = type(value)
    if hasattr(kind, "_asdict"):
        return list(value._asdict().items())
    if isinstance(value, (list, tuple, graze_shapes.Point)) or hasattr(kind, "scale_to_length"):
        return [("", item) for item in value]
    if hasattr(kind, "colliderect") and hasattr(kind, "topleft"):
        sides = [(name, getattr(value, name)) for name in ("x", "y", "width", "height")]
        return sides + list(getattr(value, "__dict__", {}).items())
    return None if callable(value) else list(graze_objects.fields_of(value).items())


def put(out: List[float], value: Any, holders: Tuple[int, ...] = ()) -> None:
    if hasattr(type(graze_absent.present(value)), "tolist"):  # NumPy's numbers and arrays.
        value = value.tolist()
    if value is None or isinstance(value, bool):
        out.append(0 if value is None else 2 if value else 1)
    elif isinstance(value, (int, float)):
        out += (3, float(value))
    elif isinstance(value, str):
        out.append(4)
        put_text(out, value)
    elif (items := items_of(value)) is None:
        out.append(6)
        put_text(out, type(value).__name__)
    else:
        is_listed = bool(items) and not items[0][0]
        most = 0 if len(holders) > 4 or id(value) in holders else (
            8 if is_listed and len(holders) > 1 else 48)
        items = items[:most]
        out += (5, len(items))
        for key, item in items:
            put_text(out, key)
            put(out, item, (*holders, id(value)))


def put_error(out: List[float], error: BaseException) -> None:
    line = error.lineno or 0 if isinstance(error, SyntaxError) else 0
    trace = error.__traceback__
    where = "" if graze_absent.is_loading else ", as Graze made its arguments"
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if file == FILE:
            line, where = trace.tb_lineno, ""
        elif line and "_graze_scope" in trace.tb_frame.f_globals:
            where = f" (in {file}, line {trace.tb_lineno})"
        trace = trace.tb_next
    out += (-1, line)
    if isinstance(error, graze_absent.Unavailable):
        put_text(out, str(error))
    elif isinstance(error, MemoryError):
        put_text(out, "stopped at the memory limit of 512 MB")
    else:
        put_text(out, f"{type(error).__name__}: {getattr(error, 'msg', error)}{where}")


def limit_memory() -> None:
    """A request that is refused costs far less time than a process that is ended."""
    try:
        with open("/proc/self/statm", encoding="ascii") as file:
            most = int(file.read().split()[5]) * resource.getpagesize() + (480 << 20)
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    except (OSError, ValueError):
        pass  # Only Linux has this limit.


def load(folder: str, options: List[str]) -> Tuple[List[Way], str]:
    def read(name: str) -> str:
        with open(os.path.join(folder, name), encoding="utf-8", errors="replace") as file:
            return file.read()

    own, *modules = read("modules.txt").split("\0")
    project = graze_project.Project(dict(zip(modules[::2], modules[1::2])), "homework" in options,
                                    "infinity" in options)
    ways = project.load(own, FILE, read("code.txt"), read("bindings.txt"), "pygame" in options)
    return ways, project.title


def plain(value: Any) -> Any:
    """A local as the step-through shows it, or None."""
    if isinstance(value, (int, float, str)):
        return value
    items = [item for _, item in items_of(value) or []]
    return items if len(items) == 2 and all(isinstance(n, (int, float)) for n in items) else None


def steps_of(way: Way, v: List[float]) -> List[float]:
    steps: List[Tuple[int, Dict[str, Any]]] = []
    open_steps: Dict[FrameType, Tuple[Dict[str, Any], Dict[str, Any]]] = {}

    def note(frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        now = {key: plain(value) for key, value in frame.f_locals.items()}
        if event in ("line", "return") and frame in open_steps:
            changed, before = open_steps.pop(frame)
            changed.update({key: now[key] for key in now if now[key] != before.get(key)})
        if event == "line":
            if len(steps) == 2000:
                raise KeyboardInterrupt
            steps.append((frame.f_lineno, {}))
            open_steps[frame] = (steps[-1][1], now)
        return note

    try:
        arguments = way[0](v, 1)
        sys.settrace(note)
        way[1](*arguments)
    except BaseException:
        pass  # The way to the error is what is wanted.
    sys.settrace(None)
    out: List[float] = [2 * len(steps)]
    for step in steps:
        for value in step:
            put(out, value)
    return out


def time_of(way: Way, v: List[float], budget: float) -> List[float]:
    bound = []
    o = 1
    while o < len(v):
        bound.append(way[0](v, o))
        o += int(v[o - 1]) + 1
    call = way[1]
    count = 1
    while True:
        picks = [bound[i * 2654435761 % 4294967291 % len(bound)] for i in range(count)]
        start = time.perf_counter_ns()
        for arguments in picks:
            call(*arguments)
        elapsed = time.perf_counter_ns() - start
        if elapsed >= budget:
            return [1, 3, elapsed / count]
        count *= 2


def send(out: List[float], last: bool) -> None:
    console.flush()
    replies.write(array("d", [len(out), last] + out).tobytes())
    replies.flush()


def answers_of(way: Way, v: List[float], one_by_one: bool) -> List[float]:
    bind, call = way
    out: List[float] = []
    absences = graze_absent.uses
    absences.clear()
    due = time.monotonic() + 0.05
    o = 1
    while o < len(v):
        length = len(out)
        try:
            result = call(*bind(v, o))
            if absences:
                raise absences[0]
            if result is True or result is False:
                out += (1, 1 + result)
            else:
                out.append(1)
                put(out, result)
        except (Exception, SystemExit) as error:
            del out[length:]
            put_error(out, absences[0] if absences else error)
            absences.clear()
        o += int(v[o - 1]) + 1
        if one_by_one or time.monotonic() > due:
            send(out, False)
            out, due = [], time.monotonic() + 0.05
    return out


def watched_answers_of(way: Way, v: List[float]) -> List[float]:
    o = 1
    while o < len(v):
        out: List[float] = [2]
        reports: List[str] = []
        try:
            arguments = way[0](v, o)
            graze_shapes.unfilled = reports
            result = way[1](*arguments)
            graze_shapes.unfilled = None
            put(out, result)
        except (Exception, SystemExit):
            graze_shapes.unfilled = None
            out = [1]  # The report is what is wanted.
        put(out, reports[0] if reports else "")
        send(out, False)
        o += int(v[o - 1]) + 1
    return []


def serve(folder: str, home: str, options: List[str]) -> None:
    sys.path.append(home)
    loaded: List[float] = []
    try:
        ways, engine = load(folder, options)
        loaded.append(1)
        put(loaded, engine)
    except Exception as error:
        put_error(loaded, error)
    limit_memory()
    send([], True)
    nowhere = open(os.devnull, "w", encoding="utf-8")
    while head := requests.read(40):
        operation, plan, _, option, length = array("d", head)
        v = array("d", requests.read(8 * int(length))).tolist()
        sys.stdout = sys.stderr = console if (operation, option) == (1, 2) else nowhere
        out = loaded
        try:
            if operation == 1:
                out = answers_of(ways[int(plan)], v, option > 0)
            elif operation == 2:
                out = steps_of(ways[int(plan)], v)
            elif operation == 3:
                out = time_of(ways[int(plan)], v, option)
            elif operation == 4:
                out = watched_answers_of(ways[int(plan)], v)
        except Exception as error:
            out = []
            put_error(out, error)
        send(out, True)


requests = open(3, "rb")
replies = open(4, "wb")
console = sys.stdout = sys.stderr = open(1, "w", 1, "utf-8", "replace")
serve(os.path.dirname(__file__), sys.argv[1], sys.argv[2:])
