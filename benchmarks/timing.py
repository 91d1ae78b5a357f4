"""Timing two ways of doing the same work in one run."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True)
class Comparison:
    """`target` is the least wanted ratio of the peer's time to ours."""

    work: str
    peer: str
    ours_s: float
    peer_s: float
    target: float

    @property
    def ratio(self) -> float:
        return self.peer_s / self.ours_s


def best_time(work: Callable[[], object], repeats: int = 3) -> float:
    """The shortest of `repeats` wall-clock times: the others only add the machine's noise."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def measure(group: str, size: str) -> list[Comparison]:
    return import_module(f"benchmarks.{group}").run(size)
