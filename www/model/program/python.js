// The harness that calls a learner's Python program. It is the same under CPython (3.8 or later) and Pyodide.

import { MANY_PRINTS, MAX_TEXT, NO_SOLUTION } from "./outcome.js";

/**
 * Python source that defines `Program`. Give it a text that `tidy` has been through.
 *
 *     program = Program(source, on_prints=None)
 *     program.run(land, height, loading="fresh", watch=None)   # an Outcome, as a dict
 *
 * The harness has no clock of its own. `watch` is a context manager that is entered round the loading and the call,
 * where a runner may set a tracer: the learner's frames have the file name `FILE`, and raising `Stop` gives a time-out.
 */
export const PYTHON_HARNESS = `
import ast, builtins, contextlib, io, numbers, re, reprlib, sys, textwrap, time, traceback, types, warnings

FILE = "<program>"
MODULE = "solution"
DEFAULT_RECURSION_LIMIT = 1000
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
# A top-level call of one of these reads input or ends the script.
SCRIPT_CALLS = {"input", "open", "read", "readline", "readlines", "exit", "quit"}
# Modules that exist, so their absence is not the program's fault.
KNOWN_MODULES = {"numpy", "scipy", "pandas", "networkx", "sortedcontainers", *getattr(sys, "stdlib_module_names", ())}


class Stop(BaseException):
    """Ends a call that has taken too long."""


def names(node, context):
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)}


def mentioned(definition):
    """The names that a function or class takes from outside. A local variable may well be called solution."""
    return names(definition, ast.Load) - ({"solution"} & names(definition, ast.Store))


def bound(statement):
    """The global names that a top-level statement sets."""
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    if isinstance(statement, ast.Name):
        return {statement.id} if isinstance(statement.ctx, ast.Store) else set()
    if isinstance(statement, ast.alias):
        return {statement.asname or statement.name.split(".")[0]}
    if isinstance(statement, (ast.Lambda, ast.comprehension)):
        return set()
    return set().union(*map(bound, ast.iter_child_nodes(statement)))


def called(node):
    """The names of what is called when the node is run, which leaves out the bodies of its functions."""
    if isinstance(node, (*DEFINITIONS, ast.Lambda)):
        return set()
    found = set().union(*map(called, ast.iter_child_nodes(node)))
    if isinstance(node, ast.Call):
        found.add(getattr(node.func, "id", None) or getattr(node.func, "attr", None))
    return found


def is_main_guard(statement):
    test = statement.test if isinstance(statement, ast.If) and not statement.orelse else None
    return isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq) and "__name__" in names(test, ast.Load)


def reach(start, links):
    found = set(start)
    while more := {to for name, to in links if name in found} - found:
        found |= more
    return found


def without_examples(body):
    """The top-level statements, less those that try the program out and those that only they need."""
    uses = [(each.name, name) for each in body if isinstance(each, DEFINITIONS) for name in mentioned(each)]
    callers = reach({"solution", "unittest", "doctest", "pytest"}, [(name, user) for user, name in uses])

    kept, lost = [], set()
    for statement in body:
        sets = bound(statement)
        if not (isinstance(statement, DEFINITIONS + IMPORTS) or "solution" in sets):
            value = statement.value if isinstance(statement, ast.Assign) else statement
            shows = isinstance(statement, ast.Expr) and called(statement) & {"print", "pprint"}
            tries_out = names(value, ast.Load) & callers or names(statement, ast.Load) & lost
            if shows or tries_out or called(statement) & SCRIPT_CALLS or is_main_guard(statement):
                lost |= sets - set().union(*map(bound, kept))
                continue
        lost -= sets
        kept.append(statement)

    run = [each for each in kept if not isinstance(each, DEFINITIONS) or each.name not in callers]
    needed = reach({"solution", "*"}.union(*(names(each, ast.Load) for each in run)), uses)

    def is_needed(statement):
        if isinstance(statement, IMPORTS):
            return getattr(statement, "module", "") == "__future__" or bound(statement) & needed
        return statement in run or statement.name in needed

    return list(filter(is_needed, kept))


def frames_below():
    return sum(1 for _ in traceback.walk_stack(sys._getframe()))


def fault(kind, error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    text = str(error)
    if isinstance(error, SyntaxError):
        lines, text = lines or [error.lineno], error.msg
    message = type(error).__name__ + (": " + text if text else "")
    return {"kind": kind, "message": message[:${MAX_TEXT}], "line": lines[-1] if lines else None}


def returned(value, ms):
    if isinstance(value, numbers.Real) and not isinstance(value, bool) and abs(value) < 1e300:
        return {"kind": "answer", "value": float(value), "ms": ms}
    return {"kind": "not-a-number", "text": reprlib.repr(value)[:${MAX_TEXT}]}


class Silence(io.TextIOBase):
    """Takes a program's prints, and only counts them."""

    def __init__(self, on_prints):
        self.count = 0
        self.on_prints = on_prints
        self.buffer = self

    def write(self, text):
        self.print()
        return len(text)

    def print(self, *values, file=None, **options):
        if file is not None and file is not self:
            return builtins.print(*values, file=file, **options)
        self.count += 1
        if self.count % ${MANY_PRINTS} == 0 and self.on_prints:
            self.on_prints()


class Program:
    def __init__(self, source, on_prints=None):
        self.on_prints = on_prints
        self.refusal = self.scope = None
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = ast.parse(textwrap.dedent(source), FILE)
                self.whole = compile(tree, FILE, "exec")
                tree.body = without_examples(tree.body)
                self.code = compile(tree, FILE, "exec")
        except (SyntaxError, ValueError) as error:
            self.refusal = fault("no-run", error)

    def run(self, land, height, loading="fresh", watch=None):
        if self.refusal:
            return self.refusal
        silence = Silence(self.on_prints)
        streams = sys.stdin, sys.stdout, sys.stderr
        limit = sys.getrecursionlimit()
        sys.stdin, sys.stdout, sys.stderr = io.TextIOWrapper(io.BytesIO()), silence, silence
        failure = "no-run"
        began = time.perf_counter()
        try:
            with watch or contextlib.nullcontext():
                if loading != "reused" or self.scope is None:
                    self.load(self.whole if loading == "examples" else self.code, silence)
                else:
                    sys.setrecursionlimit(self.recursion_limit)
                solution = self.scope.get("solution")
                if not callable(solution):
                    return {"kind": "no-run", "message": "${NO_SOLUTION}", "line": None}
                failure = "crash"
                rows = [list(row) for row in land]
                began = time.perf_counter()
                value = solution(rows, height)
            return returned(value, (time.perf_counter() - began) * 1000)
        except Stop:
            return {"kind": "timeout", "ms": (time.perf_counter() - began) * 1000}
        except MemoryError:
            self.scope = None
            return {"kind": "memory"}
        except BaseException as error:
            if isinstance(error, ModuleNotFoundError) and str(error.name).split(".")[0] in KNOWN_MODULES:
                return {"kind": "our-limit", "message": "this Python has no module " + error.name}
            if isinstance(error, RuntimeError) and re.search("start new thread|setting stack size", str(error)):
                return {"kind": "our-limit", "message": "this Python cannot start a thread"}
            return fault(failure, error)
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.setrecursionlimit(limit)

    def load(self, code, silence):
        # A real module, since dataclasses and pickle look a class's module up by name.
        module = sys.modules[MODULE] = types.ModuleType(MODULE)
        self.scope = vars(module)
        self.scope["__builtins__"] = {**vars(builtins), "print": silence.print, "exit": sys.exit, "quit": sys.exit}
        self.recursion_limit = DEFAULT_RECURSION_LIMIT + frames_below()
        sys.setrecursionlimit(self.recursion_limit)
        exec(code, self.scope)
        self.recursion_limit = sys.getrecursionlimit()
`;
