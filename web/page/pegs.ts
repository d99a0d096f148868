// Pegs, key pegs and their legend. A peg always shows its symbol, and key pegs differ in shape.

import { button, el } from "./dom";
import { ask, type Board, type Row } from "./engine";

export function peg(board: Board, symbol: number | undefined): HTMLElement {
  const look = symbol === undefined ? undefined : board.symbols[symbol];
  const element = el(
    "span",
    { class: look ? (look.color ? "peg" : "peg emoji") : "peg hole" },
    look?.text ?? "",
  );
  if (look?.color) {
    element.style.setProperty("--fill", look.color[0]);
    element.style.setProperty("--ink", look.color[1]);
  }
  return element;
}

export function spoken(board: Board, symbols: number[]): string {
  return symbols.map((symbol) => board.symbols[symbol]?.text).join(" ");
}

export function code(board: Board, symbols: number[] | string): HTMLElement {
  const known = typeof symbols === "string" ? ask("symbols", { board, text: symbols }) : symbols;
  const pegs = known.map((symbol) => peg(board, symbol));
  return el("span", { class: "code", role: "img", "aria-label": spoken(board, known) }, ...pegs);
}

export function keyPegs(marks: string): HTMLElement {
  const kinds: Record<string, string> = { "●": "exact", "○": "misplaced" };
  const keys = [...marks].map((mark) => el("span", { class: `key ${kinds[mark] ?? ""}` }));
  const element = el("span", { class: "keys", "aria-hidden": "true" }, ...keys);
  element.style.setProperty(
    "--columns",
    String(marks.length > 2 ? Math.ceil(marks.length / 2) : marks.length),
  );
  return element;
}

export function reply(row: Row): HTMLElement {
  const words = el(
    "span",
    { class: "words" },
    ...row.words.map((count) => el("span", {}, `${count} `)),
  );
  return el("span", { class: "reply" }, keyPegs(row.key_pegs), words);
}

export function palette(board: Board, onPick: (symbol: number) => void): HTMLElement {
  const buttons = board.symbols.map((_, symbol) =>
    button(peg(board, symbol), () => onPick(symbol)),
  );
  const element = el(
    "div",
    { class: "palette", role: "group", "aria-label": "Symbols" },
    ...buttons,
  );
  // Lines of equal length, with at most eight targets across a phone.
  const lines = Math.ceil(buttons.length / 8);
  element.style.setProperty("--columns", String(Math.ceil(buttons.length / lines)));
  return element;
}

export function legend(board: Board): HTMLElement {
  const entries = board.legend.map(({ name, marks, meaning }) =>
    el("li", {}, keyPegs(marks), el("span", {}, el("b", {}, name), `: ${meaning}`)),
  );
  return el("ul", { class: "legend" }, ...entries);
}
