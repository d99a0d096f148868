"""What the engine answers. The attributes are the keys of the program's JSON."""

from __future__ import annotations

import copy
import json
import reprlib
from collections.abc import Callable
from typing import Any, ClassVar

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60


class Result:
    """An object of the program's JSON, with its keys as attributes."""

    _in_repr: ClassVar[tuple[str, ...]] = ()

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        for key, value in data.items():
            setattr(self, key, _wrapped(value, self._item_type(key)))

    def _item_type(self, key: str) -> type[Result]:
        return {"steps": Step, "rows": Turn}.get(key, Result)

    def to_dict(self) -> dict[str, Any]:
        """The same as plain lists and dictionaries."""
        return copy.deepcopy(self._data)

    def __getattr__(self, name: str) -> Any:
        keys = ", ".join(vars(self).get("_data", ()))
        raise AttributeError(f"this {type(self).__name__} has no {name!r}; it has {keys}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._data == other._data

    def __hash__(self) -> int:
        return hash(json.dumps(self._data))

    def __repr__(self) -> str:
        keys = self._in_repr or self._data
        shown = ", ".join(f"{key}={_brief.repr(getattr(self, key))}" for key in keys)
        return f"{type(self).__name__}({shown})"


def _wrapped(value: Any, kind: type[Result]) -> Any:
    if isinstance(value, dict):
        return kind(value)
    return [_wrapped(item, kind) for item in value] if isinstance(value, list) else value


class _WithReply(Result):
    """What the scoring does not tell is None."""

    exact: int | None = None
    misplaced: int | None = None
    total: int | None = None
    marks: str | None = None


class Reply(_WithReply):
    """What a guess earns. `str` gives it as a row has it, such as `1,0` or `GY..G`."""

    won: bool

    def __init__(self, data: dict[str, Any], text: str, won: bool) -> None:
        super().__init__(data)
        self._text, self.won = text, won

    def __str__(self) -> str:
        return self._text


class Step(Result):
    """One deduction. `rows` counts from 1, and `places` has the symbols still open on each peg."""

    _in_repr = ("text",)
    text: str
    rows: list[int]
    conditions: list[int]
    places: list[list[str]]
    present: list[str]

    def __str__(self) -> str:
        return self.text


class Hint(Result):
    """What to guess next, and why. `str` gives the reason."""

    _in_repr = ("guess", "remaining", "proven")
    guess: str
    best_possible: str
    proven: bool
    expected: float | None
    win_chance: float | None = None
    worst: int | None = None
    remaining: int
    remaining_exact: bool
    candidates: list[str]
    places: list[list[str]]
    solved: bool
    strategy: str | None
    reason: str
    details: str
    top: list[Result]
    steps: list[Step] | None = None
    rules: Result
    read: list[Result]
    skipped: list[Result]

    def __str__(self) -> str:
        return self.reason


class Turn(_WithReply):
    """One guess of a review. `cost` is the guesses that it lost on average against `best`."""

    _in_repr = ("guess", "verdict", "cost", "best")
    guess: str
    before: int
    after: int
    possible: bool
    ruled_out_by: int | None
    best: str
    cost: float
    luck: float
    proven: bool
    verdict: str
    comment: str
    win_chance: float | None = None
    best_win_chance: float | None = None


class Review(Result):
    """A game, guess by guess. `str` gives the summary, and a notebook draws its board."""

    _in_repr = ("skill", "proven", "summary")
    skill: int
    par: float
    proven: bool
    summary: str
    details: str
    key_row: int | None
    lesson: str | None
    solution: list[str]
    rows: list[Turn]
    rules: Result
    read: list[Result]
    skipped: list[Result]

    def __init__(self, data: dict[str, Any], draw: Callable[[Review], str]) -> None:
        super().__init__(data)
        self._draw = draw

    def __str__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        return self._draw(self)


class Cost(Result):
    """The guesses that one guess loses on average against the `best`."""

    _in_repr = ("cost", "best", "proven")
    cost: float
    best: str
    proven: bool


class Costs(dict[str, float]):
    """Every legal guess, with the guesses that it loses on average against the best."""

    proven: bool
    """Whether a finished exact search gave every figure. If not, all are estimates."""
    expected: float
    """The guesses that a win takes from here on average, with best play."""

    def __init__(self, costs: dict[str, float], expected: float, proven: bool) -> None:
        super().__init__(costs)
        self.expected, self.proven = expected, proven

    @property
    def best(self) -> list[str]:
        """The guesses that cost nothing."""
        return [guess for guess, cost in self.items() if cost == 0]

    def to_dict(self) -> dict[str, Any]:
        """`costs`, `expected` and `proven` in a plain dictionary."""
        return {"costs": dict(self), "expected": self.expected, "proven": self.proven}

    def __repr__(self) -> str:
        return f"Costs({len(self)} guesses, best={_brief.repr(self.best)}, proven={self.proven})"


class Solution(Result):
    """How long the games of a strategy are, over all secrets."""

    _in_repr = ("strategy", "first", "total", "max", "proven")
    strategy: str
    first: str
    secrets: int
    total: int
    average: float
    max: int
    distribution: list[int]
    proven: bool
    lower_bound: int | None = None
    width: int | None = None
    rules: Result
    constraints: Result
    version: str


class Riddle(Result):
    """Clues that leave one answer, and the steps that lead to it. `str` gives it as it is set."""

    _in_repr = ("level", "answer")
    level: str
    answer: str
    clues: list[Result]
    steps: list[Step]
    rules: Result

    def __init__(self, data: dict[str, Any], text: str) -> None:
        super().__init__(data)
        self._text = text

    def __str__(self) -> str:
        return self._text
