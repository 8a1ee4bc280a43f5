"""Works out the checks of `scripts/bench odds` with icepool.

Prints one JSON object, with each check's chances as fractions. Then, for each check named on a line of its input, it
prints the milliseconds of one run. Where icepool has several ways to ask, each is timed and the quickest counts.
"""

import gc
import json
import sys
import time
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import icepool
import icepool.math
from icepool import Die, Pool, Vector
from icepool.evaluator.multiset_evaluator_base import MultisetEvaluatorBase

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


def compounding() -> Chances:
    """Each die is followed as far as Pipfall follows it, and what is still adding by then is left out."""
    first: Die[int] = Die(range(1, 9)).explode(depth=12)
    second: Die[int] = Die(FACES).explode(depth=14)
    ended = [die.reroll([die.max_outcome()], depth="inf") for die in (first, second)]
    winner: Die[str] = (ended[0] - ended[1]).sign().map({1: "1", -1: "2", 0: "none"})
    totals = {f"total {total}": Fraction(weight, first.denominator()) for total, weight in first.items()[:-1]}
    both = first.denominator() * second.denominator()
    resolved = Fraction((first.denominator() - 1) * (second.denominator() - 1), both)
    return totals | {name: chance * resolved for name, chance in named("winner", winner).items()}


def percentile(lowest_of_three: Callable[[Die[int]], object]) -> Chances:
    """Skill 45, with two bonus dice."""

    def best(units: int) -> Any:
        return lowest_of_three(Die([tens + units or 100 for tens in range(0, 100, 10)]))

    def outcome(total: int) -> str:
        limits = [(1, "critical"), (9, "extreme"), (22, "hard"), (45, "success"), (95, "failure"), (100, "fumble")]
        return next(name for limit, name in limits if total <= limit)

    total: Die[int] = Die(range(10)).map(best)
    return named("total", total) | named("outcome", total.map(outcome))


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
    "10d20kh3": [
        lambda: named("total", Die(range(1, 21)).highest(10, 3)),
        lambda: named("total", Die(range(1, 21)).pool(10).highest(3).sum()),
    ],
    "8d10>=8f1": [lambda: named("total", 8 @ Die([(face >= 8) - (face == 1) for face in range(1, 11)]))],
    "4d100": [lambda: named("total", 4 @ Die(range(1, 101)))],
    "d8!! vs d6!!": [compounding],
    "percentile skill=45 bonus=2": [
        lambda: percentile(lambda die: die.lowest(3)),
        lambda: percentile(lambda die: die.pool(3).lowest(1).sum()),
    ],
}


def forget() -> None:
    """Empties icepool's caches. Those that a die holds go with it, since each run makes its own dice."""
    Pool.clear_cache()  # type: ignore[no-untyped-call]
    icepool.math.comb_row_cache.clear()
    for thing in gc.get_objects():
        if isinstance(thing, MultisetEvaluatorBase):
            vars(thing).pop("_cache", None)


def milliseconds(work: Callable[[], Chances]) -> float:
    forget()
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def fractions(ways: list[Callable[[], Chances]]) -> dict[str, str]:
    chances = ways[0]()
    if any(way() != chances for way in ways):
        raise ValueError("two ways of asking for one check disagree")
    return {name: f"{chance.numerator}/{chance.denominator}" for name, chance in chances.items()}


if __name__ == "__main__":
    print(json.dumps({check: fractions(ways) for check, ways in CHECKS.items()}), flush=True)
    for line in sys.stdin:
        print(min(map(milliseconds, CHECKS[line.strip()])), flush=True)
