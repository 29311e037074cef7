"""A guard for CPython, on any system."""

from __future__ import annotations

import _thread
import contextlib
import signal
import threading
from typing import Iterator

from .harness import Stop, recursion_capped


def deepest_recursion(cells: int) -> int:
    """No recursion that ends is this deep. An endless one would take a second to meet a limit of millions."""
    return 1200 + 20 * cells


def stop(*_: object) -> None:
    raise Stop


@contextlib.contextmanager
def guard(cells: int, limit_ms: float) -> Iterator[None]:
    """Raises `Stop` when the time is up. Only the main thread may use it."""
    # Windows has no alarm signal.
    timer = threading.Timer(limit_ms / 1000, _thread.interrupt_main)
    timer.daemon = True
    usual = signal.signal(signal.SIGINT, stop)
    timer.start()
    try:
        with recursion_capped(deepest_recursion(cells)):
            yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)
