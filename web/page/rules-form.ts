// Choosing a preset, or making up rules.

import { el, labelled, numbers, select, textInput } from "./dom";
import { ask, type Board } from "./engine";
import { preset } from "./games";

const CUSTOM = "custom";

export class RulesForm {
  readonly element: HTMLElement;
  private readonly game: HTMLSelectElement;
  private readonly pegs: HTMLSelectElement;
  private readonly colors: HTMLSelectElement;
  private readonly symbols = textInput({ placeholder: "such as RGBYOP" });
  private readonly repeats: HTMLSelectElement;

  constructor({ game, rules, symbols, is_preset }: Board) {
    const presets = ask("presets", {}).map((board): [string, string] => [board.game, board.title]);
    this.game = select([...presets, [CUSTOM, "Custom rules"]], is_preset ? game : CUSTOM);
    this.pegs = select(numbers(1, 12), String(rules.pegs));
    this.colors = select(numbers(2, 26), String(Math.min(symbols.length, 26)));
    const kinds: [string, string][] = [
      ["allowed", "Allowed"],
      ["barred", "Barred"],
      ["guesses", "In guesses only"],
    ];
    this.repeats = select(
      kinds,
      rules.free_guesses ? "guesses" : rules.distinct ? "barred" : "allowed",
    );
    const standard = ask("custom", {
      ...rules,
      distinct: false,
      symbols: "",
      colors: Number(this.colors.value),
    });
    if (!is_preset && standard.rules.symbols !== rules.symbols) this.symbols.value = rules.symbols;

    const custom = el(
      "div",
      { class: "fields" },
      labelled("Pegs", this.pegs),
      labelled("Colours", this.colors),
      labelled("Or your own symbols", this.symbols),
      labelled("Repeats", this.repeats),
    );
    this.element = el("div", { class: "rules-form" }, labelled("Game", this.game), custom);
    const refresh = (): void => {
      custom.hidden = this.game.value !== CUSTOM;
      this.colors.disabled = this.symbols.value !== "";
    };
    this.element.addEventListener("input", refresh);
    refresh();
  }

  /** Throws if the rules cannot be played. */
  board(): Board {
    if (this.game.value !== CUSTOM) return preset(this.game.value);
    return ask("custom", {
      pegs: Number(this.pegs.value),
      colors: Number(this.colors.value),
      symbols: this.symbols.value.trim(),
      distinct: this.repeats.value !== "allowed",
      free_guesses: this.repeats.value === "guesses",
    });
  }
}
