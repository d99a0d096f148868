/**
 * @typedef {[reply: number, guess: string, canWin: number, ...branches: Node[]]} Node
 * @typedef {{ text: string, name: string, color: number[][] | null }} Peg
 * @typedef {{ key_pegs: string, words: string[] }} Reply
 * @typedef {{ name: string, marks: string, meaning: string }} Legend
 * @typedef {{ title: string, description: string, pegs: number, symbols: Peg[], legend: Legend[],
 *   code_noun: string, has_marks: boolean }} Setup
 * @typedef {{ path: Node[], isWon: boolean }} Place
 */

const FIRST_SYMBOL = "A".charCodeAt(0);
/** The codes that are left are listed if they are no more. */
const LISTED_CODES = 20;
/** A sheet of no more lines fits a postcard. */
const CARD_LINES = 110;
/** A longer sheet is made only when it is printed. */
const READY_LINES = 2000;
const MARKS = { "·": "absent", "○": "misplaced", "●": "exact" };

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Node} */
const root = JSON.parse(byId("tree").textContent);
/** @type {{ setup: Setup, replies: Reply[] }} */
const { setup, replies } = JSON.parse(byId("game").textContent);

/** @type {(node: Node) => Node[]} */
const branches = (node) => /** @type {Node[]} */ (node.slice(3));
/** @type {(node: Node) => Reply} */
const replyBefore = (node) => replies[node[0]];
/** @type {(node: Node) => Peg[]} */
const pegsOf = (node) => [...node[1]].map((it) => setup.symbols[it.charCodeAt(0) - FIRST_SYMBOL]);
/** @type {(node: Node) => string} */
const codeText = (node) => pegsOf(node).reduce((text, peg) => text + peg.text, "");
/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;

/**
 * Every text goes in as text, never as markup.
 * @type {(tag: string, className: string, ...content: (string | HTMLElement)[]) => HTMLElement}
 */
function element(tag, className, ...content) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

/**
 * Calls `visit` with the path to each node from the last of `path` on.
 * @type {(path: Node[], visit: (node: Node, path: Node[]) => void) => void}
 */
function walk(path, visit) {
  const node = path[path.length - 1];
  visit(node, path);
  for (const next of branches(node)) {
    path.push(next);
    walk(path, visit);
    path.pop();
  }
}

/** @type {(node: Node) => { wins: Node[], lines: number, average: string, longest: number }} */
function measure(node) {
  /** @type {Node[]} */
  const wins = [];
  let [lines, total, longest] = [0, 0, 0];
  walk([node], (each, path) => {
    lines += 1;
    if (each[2]) {
      wins.push(each);
      [total, longest] = [total + path.length, Math.max(longest, path.length)];
    }
  });
  return { wins, lines, average: (total / wins.length).toFixed(2), longest };
}

// The address holds the replies so far, so the browser's Back button and a reload both work.

/** @type {() => Place} */
function place() {
  const [path, steps] = [[root], location.hash.slice(1).split(".")];
  for (const step of steps) {
    const next = branches(path[path.length - 1]).find((it) => String(it[0]) === step);
    if (!next) return { path, isWon: step === "won" && path[path.length - 1][2] === 1 };
    path.push(next);
  }
  return { path, isWon: false };
}

/** @type {(place: Place) => void} */
function go({ path, isWon }) {
  location.hash = [...path.slice(1).map((it) => it[0]), ...(isWon ? ["won"] : [])].join(".");
  draw();
}

/**
 * The second tap of a double one would land on the next position's button, so it is ignored.
 * @type {(to: Place, ...content: (string | HTMLElement)[]) => HTMLElement}
 */
function stepButton(to, ...content) {
  const button = element("button", "", ...content);
  button.onclick = (event) => {
    if (event.detail > 1) return;
    go(to);
    byId("position").querySelector("h2")?.focus();
  };
  return button;
}

/** @type {(node: Node, marks?: string, tag?: string) => HTMLElement} */
function codeView(node, marks = "", tag = "span") {
  const pegs = pegsOf(node).map(({ name, color }, index) => {
    const peg = element(tag, "", name);
    if (setup.has_marks && marks) peg.dataset.mark = marks[index];
    else if (color) peg.style.cssText = `background: rgb(${color[0]}); color: rgb(${color[1]})`;
    return peg;
  });
  return element("span", "code", ...pegs);
}

/**
 * There are too many rows of marks to find one among buttons, so each tile is tapped to its mark.
 * @type {(path: Node[]) => HTMLElement[]}
 */
function markChooser(path) {
  const node = path[path.length - 1];
  const code = codeView(node, "·".repeat(setup.pegs), "button");
  const [tiles, outcome] = [[...code.querySelectorAll("button")], element("p", "")];
  const update = () => {
    const marks = tiles.map((tile) => /** @type {keyof MARKS} */ (tile.dataset.mark));
    tiles.forEach(
      (tile, index) => (tile.ariaLabel = `${tile.textContent}, ${MARKS[marks[index]]}`),
    );
    const next = branches(node).find((it) => replyBefore(it).key_pegs === marks.join(""));
    const isWon = node[2] === 1 && marks.every((mark) => mark === "●");
    outcome.replaceChildren(
      next || isWon
        ? stepButton({ path: next ? [...path, next] : path, isWon }, "That is the reply")
        : `No ${setup.code_noun} that is left gives these marks.`,
    );
  };
  for (const tile of tiles) {
    tile.onclick = () => {
      const all = Object.keys(MARKS);
      tile.dataset.mark = all[(all.indexOf(tile.dataset.mark ?? "") + 1) % all.length];
      update();
    };
  }
  update();
  return [code, element("p", "", "Tap each tile until it has the colour that you got."), outcome];
}

/** @type {(path: Node[]) => HTMLElement[]} */
function replyChooser(path) {
  const node = path[path.length - 1];
  const buttons = branches(node).map((next) => {
    const { key_pegs, words } = replyBefore(next);
    const keys = Object.assign(element("span", "keys", key_pegs), { ariaHidden: "true" });
    const to = { path: [...path, next], isWon: false };
    return stepButton(to, keys, ...words.map((it) => element("small", "", `${it} `)));
  });
  if (node[2]) buttons.push(stepButton({ path, isWon: true }, "It won"));
  const prompt = element(
    "p",
    "",
    "Tap the reply that you got. If it is missing, some reply was miscounted.",
  );
  return [codeView(node), prompt, element("div", "replies", ...buttons)];
}

/** @type {(node: Node) => string} */
function outlook(node) {
  const { wins, average, longest } = measure(node);
  if (longest === 1) return `It is the only ${setup.code_noun} left.`;
  const list = wins.length <= LISTED_CODES ? `: ${wins.map(codeText).sort().join(", ")}` : "";
  return (
    `${counted(wins.length, setup.code_noun)} left${list}. Counting this one, a win takes ` +
    `${average} guesses on average, and ${longest} at most.`
  );
}

/** The address that was drawn last. Drawing it again would lose the focus. */
let drawn = "";

/** @type {() => void} */
function draw() {
  drawn = location.hash;
  const { path, isWon } = place();
  const node = path[path.length - 1];
  const rows = path.slice(1).map((next, index) => {
    const { key_pegs, words } = replyBefore(next);
    const reply = setup.has_marks ? element("span", "keys", key_pegs) : words.join(", ");
    return element("li", "", element("div", "", codeView(path[index], key_pegs), reply));
  });
  byId("rows").replaceChildren(...rows);
  const heading = isWon ? `Found in ${counted(path.length, "guess")}` : `Guess ${path.length}`;
  const [code, ...chooser] = isWon
    ? [codeView(node, "●".repeat(setup.pegs))]
    : (setup.has_marks ? markChooser : replyChooser)(path);
  byId("position").replaceChildren(
    Object.assign(element("h2", "", heading), { tabIndex: -1 }),
    code,
    isWon ? "" : element("p", "", outlook(node)),
    ...chooser,
  );
  for (const id of ["back", "restart"])
    byId(id).toggleAttribute("disabled", !isWon && !rows.length);
  byId("refusal").textContent = "";
}

/** @type {(typed: string) => void} */
function lookUp(typed) {
  /** @type {(text: string) => string} */
  const plain = (text) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s,-]/g, "");
  const [wanted, plainPegs] = [
    plain(typed),
    new Map(setup.symbols.map((it) => [it, plain(it.name)])),
  ];
  /** @type {Node[] | undefined} */
  let found;
  walk([root], (node, path) => {
    const names = pegsOf(node).map((peg) => plainPegs.get(peg));
    if (node[2] && [names.join(""), plain(codeText(node))].includes(wanted)) found ??= [...path];
  });
  if (found) go({ path: found, isWon: true });
  else
    byId("refusal").textContent = `That is no secret of this game, which has ${setup.description}.`;
  if (found) byId("position").querySelector("h2")?.focus();
}

const whole = measure(root);
const title = `A strategy for ${setup.title}`;
const summary =
  `The game has ${setup.description}. This strategy finds each of the ` +
  `${counted(whole.wins.length, setup.code_noun)} within ${counted(whole.longest, "guess")}, and ` +
  `takes ${whole.average} on average.`;
const legend = setup.legend.map((it) => `${it.marks} ${it.name}: ${it.meaning}.`);

/** @type {() => void} */
function makeSheet() {
  const lines = element("div", "lines");
  walk([root], (node, { length }) => {
    if (node === root) return;
    const text = `${" ".repeat(length - 2)}${replyBefore(node).key_pegs} ${length}:${codeText(node)}`;
    lines.append(element("div", `guess-${length}`, text));
  });
  const widest = [...lines.children].reduce((most, it) => Math.max(most, it.textContent.length), 0);
  lines.style.columnWidth = `${widest}ch`;
  const names = setup.symbols.filter((it) => it.name !== it.text);
  const key = names.map((it) => ` ${it.text} is ${it.name}.`).join("");
  const use =
    `Guess ${codeText(root)} first. Each line has a reply, and then the number and the text of the ` +
    "next guess. The replies to a guess stand below it, one step further in.";
  byId("sheet").className = whole.lines <= CARD_LINES ? "card" : "";
  byId("sheet").replaceChildren(
    element("h1", "", title),
    ...[summary, `${use} ${legend.join(" ")}${key}`].map((text) => element("p", "", text)),
    lines,
  );
}

document.title = byId("title").textContent = title;
byId("about").append(...[summary, ...legend].map((text) => element("p", "", text)));
byId("back").onclick = () => {
  const { path, isWon } = place();
  go({ path: isWon ? path : path.slice(0, -1), isWon: false });
};
byId("restart").onclick = () => go({ path: [root], isWon: false });
byId("print").onclick = () => print();
byId("look-up").onsubmit = (event) => {
  event.preventDefault();
  lookUp(/** @type {HTMLInputElement} */ (byId("secret")).value);
};
addEventListener("hashchange", () => drawn !== location.hash && draw());
if (whole.lines <= READY_LINES) makeSheet();
else addEventListener("beforeprint", makeSheet, { once: true });
draw();
