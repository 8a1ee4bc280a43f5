"""The lowest and highest total of each expression in the `d20` package: python3 d20_totals.py FILE

FILE holds a JSON list of expressions. Prints a list of [lowest, highest], with null for one that `d20` refuses.
"""

import json
import sys
from pathlib import Path
from unittest import mock

import d20

MOST_DICE = 5


class NeedsDieError(Exception):
    """The script of faces has run out."""


def totals(expression: str, script: list[int]) -> list[int]:
    """Every total that can follow these faces, trying each die's two lowest and two highest."""
    faces = iter(script)
    choices: list[int] = []

    def randrange(*bounds: int) -> int:
        face = next(faces, None)
        if face is None:
            choices.extend({*range(*bounds)[:2], *range(*bounds)[-2:]})
            raise NeedsDieError
        return face

    try:
        with mock.patch("random.randrange", randrange):
            return [d20.roll(expression).total]
    except NeedsDieError:
        return [total for face in choices if len(script) < MOST_DICE for total in totals(expression, [*script, face])]


def extremes(expression: str) -> tuple[int, int] | None:
    try:
        found = totals(expression, [])
    except d20.RollError:
        return None
    return (min(found), max(found)) if found else None


if __name__ == "__main__":
    print(json.dumps([extremes(expression) for expression in json.loads(Path(sys.argv[1]).read_text())]))
