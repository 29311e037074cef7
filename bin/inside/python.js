// The source of the process that runs a learner's Python.

import { MEMORY_MEBIBYTES } from "../../www/model/program/outcome.js";
import { PYTHON_HARNESS } from "../../www/model/program/python.js";
import { READY } from "../../www/model/program/records.js";
import { MARK, SOURCE_FILE } from "./protocol.js";

const STACK_MEBIBYTES = 250;

export const PYTHON_PROCESS = `${PYTHON_HARNESS}

import faulthandler, json, os, threading

# The program may use the descriptors themselves, so the calls and the messages get others.
calls, messages = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
nowhere = os.open(os.devnull, os.O_RDWR)
os.dup2(nowhere, 0)
os.dup2(nowhere, 1)

if sys.platform == "linux":
    import resource

    most = ${MEMORY_MEBIBYTES + 2 * STACK_MEBIBYTES} << 20
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def tell(**message):
    print("${MARK}" + json.dumps(message), file=messages, flush=True)


set_recursion_limit = sys.setrecursionlimit


def serve():
    with open("${SOURCE_FILE}", encoding="utf-8") as file:
        program = Program(file.read(), lambda: tell(printing=True))
    print("${READY}", file=messages, flush=True)
    for line in calls:
        call = json.loads(line)
        # The command ends a call that is late. This is for when the command itself is killed.
        faulthandler.dump_traceback_later(call["limitMs"] / 1000 + 5, file=nowhere, exit=True)
        # Endless recursion takes a second to meet a limit of millions, on each of a thousand grids.
        # No recursion that ends is this deep.
        deepest = 1200 + 20 * len(call["land"]) ** 2
        sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, deepest))
        outcome = program.run(call["land"], call["height"], call["loading"])
        faulthandler.cancel_dump_traceback_later()
        tell(outcome=outcome)
    os._exit(0)


# Before Python 3.11, a raised recursion limit needs a deep stack as well.
threading.stack_size(${STACK_MEBIBYTES} << 20)
thread = threading.Thread(target=serve)
thread.start()
threading.stack_size(0)
thread.join()
`;
