from __future__ import annotations

import json
import os
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from . import _native
from ._arguments import Code, encode, joined
from ._error import Error
from ._results import Riddle, Solution
from ._rules import Rules, as_rules, native_rules


def solve(
    rules: Rules | str | None = None,
    strategy: str = "knuth",
    *,
    first: Code | None = None,
    max_guesses: int | None = None,
    possible_only: bool = False,
    width: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
    time_limit: float | None = None,
    tree: str | os.PathLike[str] | None = None,
) -> Solution:
    """Builds a strategy and plays it against every secret, as `mastermind solve` does.

    `memory` bounds a search's tables, in MiB. After `time_limit` seconds a search gives its best so
    far, which is not proven. `tree` is a path at which to save the strategy file.
    """
    if tree is not None and not _could_be_written(tree):
        raise Error(f"cannot write the strategy to {tree!r}", "io")
    options = {
        "strategy": strategy,
        "first": None if first is None else joined(first),
        "max_guesses": max_guesses,
        "possible_only": possible_only,
        "width": width,
        "threads": threads,
        "memory": memory,
        "time_limit": time_limit,
        "tree": tree is not None,
    }
    report, strategy_file = _native.solve(as_rules(rules)._native, encode(options))
    if tree is not None:
        Path(tree).write_bytes(strategy_file)
    return Solution(json.loads(report))


def _could_be_written(path: object) -> bool:
    """Asked before the search, so that its result is not lost afterwards."""
    if not isinstance(path, str | os.PathLike) or os.path.isdir(path):
        return False
    return os.access(path if os.path.exists(path) else Path(path).parent, os.W_OK)


def riddles(
    rules: Rules | str | None = None,
    *,
    count: int = 1,
    level: str | Sequence[str] = "easy",
    seed: int | None = None,
    **rules_options: Any,
) -> list[Riddle]:
    """Different riddles with one answer each, as `mastermind riddle make` sets them.

    `level` is `easy`, `medium` or `hard`, or several for a rising sheet. In place of `rules` you
    may give the keywords of `Rules`. Without either, a riddle has three digits from 0 to 9.
    """
    if isinstance(rules, Rules):
        if rules_options:
            raise Error(f"with rules given, {', '.join(rules_options)} cannot be set")
        native = rules._native
    else:
        native = native_rules({"game": rules, **rules_options}, for_riddles=True)
    options = {
        "count": count,
        "level": [name.strip() for name in joined(level, ",").split(",")],
        "seed": random.getrandbits(64) if seed is None else seed,
    }
    return [
        Riddle(json.loads(data), text) for data, text in _native.riddles(native, encode(options))
    ]
