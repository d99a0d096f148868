"""Turns Python's values into the texts that the engine reads."""

from __future__ import annotations

import json
import operator
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import SupportsIndex, TypeGuard

from . import _native
from ._error import Error
from ._results import Reply

Code = str | int | Sequence[str | int]
"""Such as `"1122"`, `1122` or `["red", "red", "blue", "blue"]`."""
Row = str | tuple[Code, Reply | str | int | Sequence[int]]
"""Such as `"1122=1,0"`, `"1122: 1 black"` or `("1122", (1, 0))`."""
Rows = str | Iterable[Row]
"""Rows, or all of them in one text, such as a table or a chat."""
Words = str | os.PathLike[str] | Iterable[str]
"""Words, or the path of a file of them."""


def encode(value: object) -> str:
    return json.dumps(value, default=_whole_number)


def is_whole_number(value: object) -> TypeGuard[SupportsIndex]:
    """NumPy's integers count, and so does its array of one integer without a dimension."""
    kind = getattr(getattr(value, "dtype", None), "kind", "i")
    return isinstance(value, SupportsIndex) and getattr(value, "ndim", 0) == 0 and kind in "iu"


def _whole_number(value: object) -> int:
    if is_whole_number(value):
        return operator.index(value)
    raise Error(f"an argument cannot be of type {type(value).__name__}")


def joined(value: object, separator: str = " ") -> str:
    """A code or a reply, from its text or from its parts."""
    if isinstance(value, str | Reply) or is_whole_number(value):
        return str(value)
    if _is_collection(value):
        return separator.join("?" if part is None else str(part) for part in value)
    raise Error(f"expected text, a whole number or a sequence, not {type(value).__name__}")


def _is_collection(value: object) -> TypeGuard[Iterable[object]]:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def row_texts(rows: Rows) -> str | list[str]:
    if isinstance(rows, str):
        return rows
    if not _is_collection(rows):
        raise Error(f"rows must be a list or one text, not {type(rows).__name__}")
    return [_row_text(row, number) for number, row in enumerate(rows, 1)]


def _row_text(row: object, number: int) -> str:
    if isinstance(row, str):
        return row
    if isinstance(row, Sequence) and len(row) == 2:
        return f"{joined(row[0])}={joined(row[1], ',')}"
    raise Error(f"row {number} is neither text nor a pair of a guess and its reply")


def word_file(words: Words | None) -> bytes | None:
    if words is None:
        return None
    if isinstance(words, str | os.PathLike):
        try:
            with Path(words).open("rb") as file:
                return file.read(_native.LARGEST_LIST_BYTES + 1)
        except (OSError, ValueError) as error:
            raise Error(f"cannot read the word list: {error}", "io") from error
    if not isinstance(words, Iterable) or isinstance(words, bytes):
        raise Error(f"words must be a list or a path, not {type(words).__name__}")
    return json.dumps([str(word).strip() for word in words]).encode()


def warn(notices: Iterable[str]) -> None:
    """Blames the caller of the public function, which is two calls above this one."""
    for notice in notices:
        warnings.warn(notice, stacklevel=4)
