from __future__ import annotations

import json

from ._results import Result


class Error(ValueError):
    """Bad input, or a question that has no answer."""

    code: str
    """The kind of error, such as `wrong-length`. Unlike the message, it never changes."""
    dead_end: Result | None
    """If no code fits the rows: the `dead_row`, the `reason` and the `repairs`."""

    def __init__(self, message: str, code: str = "usage", dead_end: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.dead_end = Result(json.loads(dead_end)) if dead_end else None
