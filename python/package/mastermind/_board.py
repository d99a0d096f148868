from __future__ import annotations

import json
from collections.abc import Sequence
from html import escape
from typing import Any

from ._arguments import Rows, encode, row_texts
from ._results import Review
from ._rules import Rules, as_rules

_PEG = (
    "display:inline-block;box-sizing:border-box;min-width:2em;padding:0 .4em;margin:1px;"
    "line-height:2em;text-align:center;font-weight:bold;box-shadow:0 0 0 1px #8886;"
)
_CELL = "text-align:left;padding:2px 8px"
# The background and the text of a tile that is absent, misplaced and exact.
_MARK_COLORS = [
    [(90, 94, 100), (255, 255, 255)],
    [(240, 200, 66), (0, 0, 0)],
    [(0, 125, 90), (255, 255, 255)],
]


class Board:
    """Some rows, to look at. `str` gives them as text, and a notebook draws them."""

    def __init__(self, rules: Rules | str, rows: Rows = ()) -> None:
        self.rules = as_rules(rules)
        self._rows: list[dict[str, Any]] = json.loads(
            self.rules._native.board(encode(row_texts(rows)))
        )

    def __len__(self) -> int:
        return len(self._rows)

    def __str__(self) -> str:
        return "\n".join(f"{row['guess']}  {row['key_pegs']}  {row['words']}" for row in self._rows)

    def __repr__(self) -> str:
        return "\n".join([f"<Board: {self.rules}>", *str(self).splitlines()])

    def _repr_html_(self) -> str:
        return self._table(str(self.rules), [""] * len(self))

    def _table(self, caption: str, remarks: Sequence[str]) -> str:
        rows = "".join(map(_row_html, self._rows, remarks))
        return f'<table><caption style="{_CELL}">{escape(caption)}</caption>{rows}</table>'


def review_html(rules: Rules, rows: list[str], review: Review) -> str:
    remarks = [f"{turn.verdict.capitalize()}. {turn.comment}" for turn in review.rows]
    return Board(rules, rows)._table(review.summary, remarks)


def _row_html(row: dict[str, Any], remark: str) -> str:
    marks = row["marks"] or [None] * len(row["pegs"])
    pegs = "".join(map(_peg_html, row["pegs"], marks))
    cells = [
        f'<div style="white-space:nowrap">{pegs}</div>',
        escape(row["key_pegs"]),
        escape(row["words"]),
        escape(remark),
    ]
    return "<tr>" + "".join(f'<td style="{_CELL}">{cell}</td>' for cell in cells) + "</tr>"


def _peg_html(peg: dict[str, Any], mark: int | None) -> str:
    style = _PEG + ("border-radius:1em;" if mark is None else "border-radius:3px;")
    if colors := peg["colors"] if mark is None else _MARK_COLORS[mark]:
        style += "background:rgb{};color:rgb{}".format(*map(tuple, colors))
    return f'<span style="{style}">{escape(peg["name"])}</span>'
