// The page's icons, drawn as strokes on a grid of 24.

import type { JSX } from "preact";

const PATHS = {
  play: "M4 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0m10 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0M4 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0m10 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  helper: "M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0m10.5 4.5L21 21",
  riddles: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4m-4 4v2",
  record: "M5 20v-7m7 7V4m7 16V9",
  plus: "M12 5v14m-7-7h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7l7 7",
  help: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0m6.5-2.5a2.5 2.5 0 1 1 2.5 2.5v1.5m0 3v.1",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  erase: "M9 5h12v14H9l-6-7zm3 4l6 6m0-6l-6 6",
  more: "M4 12h1m6.5 0h1m6.5 0h1",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H8",
  redo: "M16 4l4 4l-4 4m4-4H10a6 6 0 0 0 0 12h6",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  /** Shows the label under the icon. */
  isCaptioned?: boolean;
  /** Whether it is meant to be tapped in quick succession. */
  repeats?: boolean;
  /** Looks unavailable, but keeps the focus and says why if it is tapped. */
  isIdle?: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class={props.isIdle ? "tool idle" : "tool"}
      title={props.label}
      data-repeats={props.repeats}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
      <span class={props.isCaptioned ? "" : "unseen"}>{props.label}</span>
    </button>
  );
}
