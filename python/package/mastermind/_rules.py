from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import Any

from . import _native
from ._arguments import Code, Words, encode, joined, warn, word_file
from ._error import Error
from ._results import Reply


class Rules:
    """The rules of a game: a preset, and what differs from it. They can be compared and pickled.

    `game` is `classic`, `super`, `bulls-cows`, `alphabetic`, `gotw` or `words`. The keywords are
    the program's rules options. `words` and `guess_words` take a list of words or a file's path.
    """

    pegs: int
    symbols: str
    scoring: str
    secret_count: int
    guess_count: int
    max_guesses: int | None
    """The preset's limit, if it has one and its rules are unchanged."""

    def __init__(
        self,
        game: str | None = None,
        *,
        pegs: int | None = None,
        colors: int | None = None,
        symbols: str | Sequence[str] | None = None,
        distinct: bool | None = None,
        repeats: bool | None = None,
        free_guesses: bool = False,
        scoring: str | None = None,
        words: Words | None = None,
        guess_words: Words | None = None,
        lower_case_only: bool = False,
        hard: bool = False,
        no_leading_zero: bool = False,
        blanks: bool = False,
    ) -> None:
        options = {name: value for name, value in locals().items() if name != "self"}
        self._adopt(native_rules(options, for_riddles=False))

    def _adopt(self, native: _native.Rules) -> None:
        facts = json.loads(native.facts())
        self._native, self._summary = native, facts.pop("summary")
        self._description: str = facts.pop("description")
        vars(self).update(facts, pegs=self._summary["pegs"], symbols=self._summary["symbols"])

    def score(self, secret: Code, guess: Code) -> Reply:
        """The reply that `guess` earns against `secret`."""
        text, data, won = self._native.score(encode([joined(secret), joined(guess)]))
        return Reply(json.loads(data), text, won)

    def secrets(self) -> list[str]:
        """Every secret, in symbol order."""
        return self._native.codes(secrets_only=True)

    def guesses(self) -> list[str]:
        """Every legal guess, in symbol order. An index for `Env.step` is one into this list."""
        return self._native.codes(secrets_only=False)

    def secret(self, seed: int) -> str:
        """The secret that `mastermind play --seed` gives."""
        return self._native.seeded_secret(encode(seed))

    def to_dict(self) -> dict[str, Any]:
        """The `rules` of the program's JSON."""
        return dict(self._summary)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._native.stored() == other._native.stored()

    def __hash__(self) -> int:
        return hash(self._description)

    def __reduce__(self) -> tuple[Callable[[str], Rules], tuple[str]]:
        return _unpickle, (self._native.stored(),)

    def __str__(self) -> str:
        return self._description

    def __repr__(self) -> str:
        return f"<Rules: {self}>"


def _unpickle(stored: str) -> Rules:
    """Pickles name this function, so it must keep its name and its place."""
    rules = Rules.__new__(Rules)
    rules._adopt(_native.Rules.from_stored(stored))
    return rules


def native_rules(options: dict[str, Any], for_riddles: bool) -> _native.Rules:
    lists = [word_file(options.pop(name, None)) for name in ("words", "guess_words")]
    if (repeats := options.pop("repeats", None)) is not None:
        if options.get("distinct") is not None:
            raise Error("give only one of distinct and repeats")
        options["distinct"] = not repeats
    if options.get("symbols") is not None:
        options["symbols"] = joined(options["symbols"], ",")
    native = _native.Rules(encode(options), lists, for_riddles)
    warn(native.notices)
    return native


def as_rules(rules: Rules | str | None) -> Rules:
    """A preset's name stands for its rules."""
    return rules if isinstance(rules, Rules) else Rules(rules)
