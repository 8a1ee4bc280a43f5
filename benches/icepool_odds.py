"""Works out the checks of `scripts/bench odds` with icepool.

Prints one JSON object: for each check, the median milliseconds and its chances as fractions.
Where icepool has several ways to ask, each is timed and the quickest counts.
"""

import gc
import json
import statistics
import time
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import icepool
import icepool.math
from icepool import Die, Pool, Vector
from icepool.evaluator.multiset_evaluator_base import MultisetEvaluatorBase

RUNS = 21
FACES = [1, 2, 3, 4, 5, 6]

Chances = dict[str, Fraction]


def as_die(result: object) -> Die[Any]:
    if not isinstance(result, Die):
        raise TypeError("icepool gave no die")
    return result


def named(name: str, result: object) -> Chances:
    die = as_die(result)
    return {f"{name} {value}": Fraction(weight, die.denominator()) for value, weight in die.items() if weight}


def degree(successes: int, setbacks: int) -> str:
    """The outcome of ten Infinite Frontiers dice against DC 3."""
    margin = successes - setbacks - 3
    if margin >= 0:
        return ["success", "slight-success", "significant-success"][min(margin, 2)]
    if successes == 0 and setbacks > 5:
        return "critical-failure"
    return "slight-failure" if margin == -1 else "significant-failure"


def frontiers() -> Chances:
    pool = 10 @ Die([Vector((int(face >= 5), int(face == 1))) for face in FACES])
    totals = pool.map(lambda successes, setbacks: successes - setbacks, star=True)
    return named("total", totals) | named("outcome", pool.map(degree, star=True))


def contest() -> Chances:
    first, second = (10 @ Die([(face >= target) - (face == 1) for face in FACES]) for target in (5, 6))
    winner: Die[str] = (first - second).sign().map({1: "1", -1: "2", 0: "none"})
    return named("total", first) | named("winner", winner)


def rank(*faces: int) -> int:
    counts = tuple(sorted(Counter(faces).values(), reverse=True))
    if len(counts) == 5 and max(faces) - min(faces) == 4:
        return 4
    return {(5,): 7, (4, 1): 6, (3, 2): 5, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}.get(counts, 0)


class Hands(icepool.MultisetEvaluator[int, int]):
    """The two largest sets, and the longest run."""

    def next_state(self, state: Any, order: Any, outcome: int, /, *counts: Any, **kwargs: Any) -> Any:
        most, second, run, longest = state or (0, 0, 0, 0)
        count = counts[0]
        run = run + 1 if count else 0
        return max(most, count), max(second, min(most, count)), run, max(longest, run)

    def final_outcome(self, final_state: Any, order: Any, outcomes: Any, /, *sizes: Any, **kwargs: Any) -> int:
        most, second, _, longest = final_state
        return (
            4
            if longest == 5
            else {(5, 0): 7, (4, 1): 6, (3, 2): 5, (3, 1): 3, (2, 2): 2, (2, 1): 1}.get((most, second), 0)
        )


CHECKS: dict[str, list[Callable[[], Chances]]] = {
    "frontiers attribute=8 talent=2 dc=3": [frontiers],
    "frontiers attribute=8 talent=2 vs attribute=10": [contest],
    "30d6kh10": [
        lambda: named("total", Die(FACES).highest(30, 10)),
        lambda: named("total", Die(FACES).pool(30).highest(10).sum()),
    ],
    "50d6": [
        lambda: named("total", 50 @ Die(FACES)),
        lambda: named("total", Die(FACES).pool(50).sum()),
    ],
    "poker-dice": [
        lambda: named("total", as_die(Die(FACES).pool(5).expand()).map(rank, star=True)),
        lambda: named("total", Hands().evaluate(Die(FACES).pool(5))),
    ],
}


def forget() -> None:
    """Empties icepool's caches. Those that a die holds go with it, since each run makes its own dice."""
    Pool.clear_cache()  # type: ignore[no-untyped-call]
    icepool.math.comb_row_cache.clear()
    for thing in gc.get_objects():
        if isinstance(thing, MultisetEvaluatorBase):
            vars(thing).pop("_cache", None)


def median_ms(work: Callable[[], Chances]) -> float:
    times = []
    for _ in range(RUNS):
        forget()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def measure(ways: list[Callable[[], Chances]]) -> tuple[float, dict[str, str]]:
    chances = ways[0]()
    if any(way() != chances for way in ways):
        raise ValueError("two ways of asking for one check disagree")
    exact = {name: f"{chance.numerator}/{chance.denominator}" for name, chance in chances.items()}
    return min(map(median_ms, ways)), exact


if __name__ == "__main__":
    print(json.dumps({check: measure(ways) for check, ways in CHECKS.items()}))
