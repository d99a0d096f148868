// Building elements. Strings become text nodes, never markup.

export type Child = Node | string | null | false;
type Attributes = Record<string, string | number | boolean>;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

export function button(
  label: Child,
  onClick: (event: MouseEvent) => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

export function select(
  options: [value: string, label: string][],
  chosen: string,
): HTMLSelectElement {
  return el(
    "select",
    {},
    ...options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
}

export function numbers(from: number, to: number): [string, string][] {
  return Array.from({ length: to - from + 1 }, (_, index) => [
    `${from + index}`,
    `${from + index}`,
  ]);
}

export function textInput(attributes: Attributes = {}): HTMLInputElement {
  const plain = {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: 1000,
  };
  return el("input", { type: "text", ...plain, ...attributes });
}

/** A bar that fills `share` of its track. */
export function bar(share: number, kind: string): HTMLElement {
  const element = el("span", { class: `bar ${kind}` });
  element.style.width = `${100 * Math.max(0, share)}%`;
  return element;
}

/** A message above the page that stays until it is dismissed. */
export function notify(text: string): void {
  const notices = document.getElementById("notices");
  if ([...(notices?.querySelectorAll("p") ?? [])].some((shown) => shown.textContent === text))
    return;
  const notice = el("div", { class: "notice" }, el("p", {}, text));
  notice.append(button("Dismiss", () => notice.remove()));
  notices?.append(notice);
}
