"""The harness in a round trip's file. checker/round-trip/records.js describes the jobs and the records."""

from __future__ import annotations

import contextlib
import json
import os
import re
import urllib.parse

from .clock import guard
from .harness import Outcome, Program, Server

CHECK_MODULUS = 9973
MAX_CRASHES = 40
CHUNK = 240
LOADINGS = ("fresh", "reused", "examples")
PART_LIMIT_MS = 4000
BODIES = {
    "answer": "={value}/{ms:.1f}",
    "not-a-number": "?{text}",
    "crash": "!{line} {message}",
    "stack": "S{line} {message}",
    "no-run": "N{line} {message}",
    "timeout": "T{ms:.0f}",
    "printing": "P{ms:.0f}",
    "memory": "M",
    "our-limit": "L{message}",
}


def make(shape: int, n: int, height: int, top: int, state: int, mirrored: int, *listed: int) -> list[list[int]]:
    """The same grids as src/check/portable.rs."""
    cells: list[int] = []
    for i in range(n * n):
        r, c = divmod(i, n)
        state = (state * 1664525 + 1013904223) % 2**32
        pick = (state >> 22) % 5
        state = (state * 1664525 + 1013904223) % 2**32
        value = state >> 12
        near = cells[i - 1] if pick < 2 and c else cells[i - n] if pick in (2, 3) and r else 0
        cell = 1 + value % top
        if shape == 0:
            cell = listed[i]
        elif shape == 2 and near:
            cell = near
        elif shape == 3 and near:
            cell = max(1, min(top, near + (value % 3 - 1) * height))
        elif shape == 4:
            cell = top if (r + c) % 2 else 1
        elif shape == 5:
            cell = 1 if r % 2 == 0 or c == (n - 1 if r % 4 == 1 else 0) else top - value % (top // 2 + 1)
        elif shape == 6 and pick:
            cell = 1
        cells.append(cell)
    return [cells[r * n : r * n + n][:: -1 if mirrored else 1] for r in range(n)]


def body_of(outcome: Outcome) -> str:
    kind = "stack" if outcome.get("crash") == "stack" else "printing" if outcome.get("printing") else outcome["kind"]
    return BODIES[kind].format(**{**outcome, "line": outcome.get("line") or ""})


class Records:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def print(self, index: int, body: str) -> None:
        text = f"{index}_" + re.sub(r"[^ -~]", "?", body).replace("[", "(").replace("]", ")")
        check = self.seed
        for character in text.replace(" ", ""):
            check = (check * 31 + ord(character)) % CHECK_MODULUS
        print(f"[{text}_{check}]", end="\n" if index % 5 == 4 else "", flush=True)

    def attach(self, name: str, text: str) -> None:
        escaped = urllib.parse.quote(text, safe='[]{}",:')
        chunks = [escaped[at : at + CHUNK] for at in range(0, len(escaped), CHUNK)]
        for index, chunk in enumerate(chunks):
            self.print(index, f"A{name}:{len(chunks)}:{chunk}")


def main(source: str, ready: str, seed: int, jobs: str, parts: list[str]) -> None:
    # A program that reads its input as it loads must not wait for the keyboard.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    records = Records(seed)
    program = Program(source)
    failures = []
    crashes = 0
    print(ready)
    for job in jobs.split(",")[:-1]:
        index, limit_ms, loading, expected, *spec = map(int, job.split())
        side, height = spec[1:3]
        outcome = program.run(make(*spec), height, LOADINGS[loading], guard(side**2, limit_ms))
        records.print(index, body_of(outcome))
        kind = outcome["kind"]
        was_stopped = kind in ("timeout", "memory")
        if loading == 0 and kind not in ("no-run", "our-limit") and outcome.get("value") != expected:
            failures.append((was_stopped, side, expected, index, spec))
        crashes += kind != "answer"
        if crashes == MAX_CRASHES or was_stopped or (kind == "no-run" and loading == 0):
            break

    if failures:
        *_, index, spec = min(failures)
        records.print(index, "F")
        request = {"land": make(*spec), "height": spec[2], "limitMs": PART_LIMIT_MS}
        for part in parts:
            # The plain records stand without it.
            with contextlib.suppress(Exception):
                reply = Server(guard, lambda message: None).answer(source, {"task": part, "input": request})
                records.attach(part, json.dumps(reply["result"], separators=(",", ":")))
    records.print(0, "E")
    print()
