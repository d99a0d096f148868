// The games as cards, each with a picture of its pegs.

import type { JSX } from "preact";
import type { RulesFormView } from "../../pkg/mastermind_web";

/** For each game: its pegs, the number of each one's colour in the style sheet, and a description. */
const LOOKS: Record<string, [pegs: string, colors: string, detail: string] | undefined> = {
  classic: ["1234", "1234", "4 pegs, 6 colours"],
  words: ["word", "4838", "5 letters, 6 guesses"],
  alphabetic: ["abc", "123", "3 letters"],
  gotw: ["RGBR", "1461", "4 pegs, 3 colours"],
  super: ["52783", "52783", "5 pegs, 8 colours"],
  "bulls-cows": ["7094", "8156", "4 different digits"],
  "own-words": ["mine", "8438", "Paste a list"],
  hacking: ["pass", "8888", "Counts the exact letters"],
  challenge: ["????", "5276", "You set the secret"],
  adversary: ["!!!!", "1111", "It dodges your guesses"],
  custom: ["?7ß+", "7482", "Your pegs and scoring"],
};
const PRESETS = ["classic", "words", "alphabetic", "gotw", "super", "bulls-cows"];

export function GameCard(props: {
  name: string;
  title: string;
  isChosen?: boolean;
  onPick: () => void;
}): JSX.Element {
  const [pegs, colors, detail] = LOOKS[props.name] ?? ["", "", ""];
  const shape = /words|hacking/.test(props.name) ? "letter" : "";
  return (
    <button class="game-card" aria-pressed={props.isChosen} onClick={props.onPick}>
      <span class="code" aria-hidden="true">
        {[...pegs].map((text, peg) => (
          <span class={`peg ${shape} color-${colors[peg]}`}>{text}</span>
        ))}
      </span>
      <b>{props.title}</b>
      <small>{detail}</small>
    </button>
  );
}

/** The presets, or else the games that are made with the rules form. */
export function GameCards(props: {
  form: RulesFormView;
  arePresets: boolean;
  chosen?: string;
  onPick: (name: string) => void;
}): JSX.Element {
  const { form, chosen } = props;
  const titles = new Map(form.games);
  const names = props.arePresets
    ? PRESETS
    : [...titles.keys()].filter((it) => !PRESETS.includes(it));
  return (
    <>
      {names.map((name) => (
        <GameCard
          name={name}
          title={titles.get(name) ?? name}
          isChosen={chosen === undefined ? undefined : chosen === name}
          onPick={() => props.onPick(name)}
        />
      ))}
    </>
  );
}
