// The Python that runs beside the harness in the page: a clock, and a tracer.

import { TRACE_LIMITS } from "../trace.js";

/** It defines `run` and `trace`, which take and give JSON. `alarm` and `on_prints` are given to it. */
export const PYTHON_TRACER = `
import collections, functools, itertools, json, math, queue, signal

LIMITS = ${JSON.stringify(TRACE_LIMITS)}
SEQUENCES = (list, tuple, set, frozenset, collections.deque, bytearray)
set_recursion_limit = sys.setrecursionlimit


def stop(*_):
    raise Stop


signal.signal(signal.SIGINT, stop)


@contextlib.contextmanager
def guarded(cells, limit_ms):
    # An exception from very deep overflows the browser's stack, and takes the runtime with it. No recursion that
    # ends needs ten frames for each cell, so on a small grid an endless one is met well before that.
    sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, 1100 + 10 * cells))
    alarm(limit_ms)
    try:
        yield
    finally:
        alarm(math.inf)
        sys.setrecursionlimit = set_recursion_limit


@functools.lru_cache(maxsize=1)
def program_of(source):
    return Program(source, on_prints)


def run(source, land, height, loading, limit_ms):
    land = json.loads(land)
    return json.dumps(program_of(source).run(land, height, loading, guarded(len(land) ** 2, limit_ms)))


def is_oversize(value):
    return isinstance(value, list) and len(value) >= LIMITS["oversize"]


def is_own(value):
    return type(value).__module__ == MODULE


def fields(value):
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}


class Copy:
    """A value as plain data, within a budget."""

    def __init__(self, value, side):
        self.side = side
        self.left = LIMITS["itemsPerCell"] * side * side
        self.cut = False
        self.value = self.of(value, 0)

    def some(self, items, most):
        kept = max(0, min(len(items), most or 8 * self.side**2, self.left))
        self.left -= kept
        self.cut |= kept < len(items)
        return itertools.islice(items, kept)

    def of(self, value, depth, most=None):
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, (int, float)):
            return value if abs(value) < 1e300 else "NaN" if value != value else "∞" if value > 0 else "-∞"
        if isinstance(value, str):
            return value[: LIMITS["text"]]
        if isinstance(value, queue.Queue):
            value = value.queue
        if depth < LIMITS["depth"]:
            if isinstance(value, SEQUENCES):
                corner = self.side + 3 if is_oversize(value) and is_oversize(value[0]) else None
                items = self.some(value, corner or most)
                return [item if type(item) is int and -1e15 < item < 1e15 else self.of(item, depth + 1, corner) for item in items]
            if isinstance(value, dict) or is_own(value):
                pairs = self.some((value if isinstance(value, dict) else fields(value)).items(), None)
                entries = [[self.of(key, depth + 1), self.of(item, depth + 1)] for key, item in pairs]
                return {"entries": entries, "record": not isinstance(value, dict)}
        return "…"


class Tracer(Program):
    def __init__(self, source, side):
        super().__init__(source)
        self.side = side
        self.lines, self.prints, self.states, self.calls = [], [], {}, []
        self.open = False

    def load(self, code, silence):
        silence.print, silence.write = self.print, self.write
        super().load(code, silence)
        sys.settrace(self.on_call)

    def print(self, *values, sep=" ", **_):
        self.write((sep or "").join(map(str, values)))

    def write(self, text):
        if self.lines and text.strip() and len(self.prints) < LIMITS["prints"]:
            self.prints.append([len(self.lines) - 1, text.strip()[: LIMITS["text"]]])
        return len(text)

    def on_call(self, frame, *_):
        # A lambda or a generator expression is part of the line that holds it.
        if frame.f_code.co_filename != FILE or frame.f_code.co_name.startswith("<"):
            return None
        self.close()
        self.calls.append(frame)
        return self.on_event

    def on_event(self, frame, event, _):
        if event == "line" and not (self.open and self.lines[-1] == frame.f_lineno):
            self.close()
            self.begin(frame)
        elif event == "return":
            self.close()
            self.calls.pop()
            if self.calls:
                self.begin(self.calls[-1])
        return self.on_event

    def begin(self, frame):
        if len(self.lines) >= LIMITS["steps"]:
            raise Stop
        self.lines.append(frame.f_lineno)
        self.open = True

    def visible(self):
        """The callers' variables stay in view, behind those of the same name."""
        names = dict(self.scope)
        for frame in self.calls[:4] + self.calls[4:][-2:]:
            names.update(frame.f_locals)
        for name, value in names.items():
            if name.startswith("__") or name == "self" or callable(value):
                continue
            if is_own(value) and any(isinstance(inner, (list, dict)) for inner in fields(value).values()):
                yield from ((f"{name}.{field}", inner) for field, inner in fields(value).items())
            elif is_own(value) or isinstance(value, (int, float, str, dict, queue.Queue, *SEQUENCES)):
                yield name, value

    def close(self):
        if not self.open:
            return
        self.open = False
        step, visible = len(self.lines) - 1, dict(self.visible())
        for name, value in visible.items():
            states, copy = self.states.setdefault(name, []), Copy(value, self.side)
            if not states or states[-1].get("value") != copy.value:
                states.append({"step": step, "value": copy.value, "cut": copy.cut})
        for name, states in self.states.items():
            if name not in visible and "value" in states[-1]:
                states.append({"step": step})


def trace(source, land, height, limit_ms):
    land = json.loads(land)
    tracer = Tracer(source, len(land))
    try:
        outcome = tracer.run(land, height, watch=guarded(len(land) ** 2, limit_ms))
    finally:
        sys.settrace(None)
    variables = [{"name": name, "states": states} for name, states in tracer.states.items()]
    return json.dumps({"lines": tracer.lines, "variables": variables, "prints": tracer.prints, "outcome": outcome})
`;
