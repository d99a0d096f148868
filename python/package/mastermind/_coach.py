from __future__ import annotations

import builtins
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from . import _native
from ._arguments import Code, Rows, encode, joined, row_texts, warn
from ._board import review_html
from ._results import Cost, Costs, Hint, Review
from ._rules import Rules, as_rules


class Coach:
    """Answers questions about the rows of a game.

    It keeps what it has proven from one call to the next, in up to 128 MiB, so use one coach for
    many games. Threads may share it. A pickled coach starts afresh.

    A row is text in any notation, such as `"1122=1,0"`, or a pair of a guess and its reply. If no
    code fits the rows, the `Error` has the repairs in `dead_end`.
    """

    def __init__(self, rules: Rules | str | None = None) -> None:
        self.rules = as_rules(rules)
        self._native = _native.Coach(self.rules._native)

    def hint(
        self,
        rows: Rows = (),
        *,
        strategy: str | None = None,
        list: int = 10,
        top: int = 0,
        explain: bool = False,
        guesses_left: int | None = None,
        adversary: bool = False,
        possible_only: bool = False,
    ) -> Hint:
        """What to guess next, as `mastermind hint` says it."""
        answer = _ask(
            self._native.hint,
            rows,
            strategy=strategy,
            list=list,
            top=top,
            explain=explain,
            guesses_left=guesses_left,
            adversary=adversary,
            possible_only=possible_only,
        )
        return Hint(answer)

    def review(
        self,
        rows: Rows,
        *,
        secret: Code | None = None,
        guesses_left: int | None = None,
        adversary: bool = False,
        possible_only: bool = False,
    ) -> Review:
        """The skill and the luck of each guess, as `mastermind review` gives them.

        Guesses without replies are scored against `secret`, or else against the last of them.
        """
        answer = _ask(
            self._native.review,
            rows,
            secret=None if secret is None else joined(secret),
            guesses_left=guesses_left,
            adversary=adversary,
            possible_only=possible_only,
        )
        draw = partial(review_html, self.rules, answer.pop("written"))
        return Review(answer, draw)

    def candidates(self, rows: Rows = ()) -> builtins.list[str]:
        """Every code that fits the rows, in symbol order. There may be none."""
        return [*_ask(self._native.candidates, rows)["candidates"]]

    def remaining(self, rows: Rows = ()) -> int:
        """How many codes fit the rows. Under rules with over 2^26 codes it may be an estimate."""
        return int(_ask(self._native.remaining, rows)["remaining"])

    def costs(self, rows: Rows = (), *, exact: bool = False, possible_only: bool = False) -> Costs:
        """Every legal guess, with the guesses that it loses on average against the best.

        The figures are proven if that takes only a moment. `exact=True` works until they are.
        """
        answer = _ask(self._native.costs, rows, exact=exact, possible_only=possible_only)
        return Costs(answer["costs"], answer["expected"], answer["proven"])

    def cost(self, rows: Rows, guess: Code) -> Cost:
        """What one guess loses, as a review would have it. It is far quicker than all `costs`."""
        answer = _ask(self._native.cost, rows, guess=joined(guess))
        return Cost({key: answer[key] for key in ("cost", "best", "proven")})

    def __reduce__(self) -> tuple[type[Coach], tuple[Rules]]:
        return Coach, (self.rules,)

    def __deepcopy__(self, memo: dict[int, Any]) -> Coach:
        """A copy would only lose what has been proven."""
        return self

    def __repr__(self) -> str:
        return f"<Coach: {self.rules}>"


def _ask(
    question: Callable[[str], tuple[str, list[str]]], rows: Rows, **options: object
) -> dict[str, Any]:
    text, notices = question(encode({"rows": row_texts(rows), **options}))
    warn(notices)
    answer, read = json.loads(text)
    return {**answer, **read}
