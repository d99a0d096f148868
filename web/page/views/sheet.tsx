// A dialog over the page. On a phone it rises from the bottom, within reach of a thumb.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icons";

interface Props {
  title: string;
  class?: string;
  onClose: () => void;
  /** Set on a later step, which can be left for the one before. */
  onBack?: () => void;
  children: ComponentChildren;
}

export function Sheet(props: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing the element gives the focus back to where it was.
    return () => element?.close();
  }, []);
  // A new step removes the control that had the focus.
  useLayoutEffect(() => {
    dialog.current?.scrollTo(0, 0);
    (dialog.current?.querySelector<HTMLElement>("[data-first]") ?? dialog.current)?.focus({
      preventScroll: true,
    });
  }, [props.title]);
  return (
    <dialog
      ref={dialog}
      class={props.class}
      aria-label={props.title}
      tabindex={-1}
      onClose={({ currentTarget }) => currentTarget.isConnected && props.onClose()}
      onClick={({ target, currentTarget }) => target === currentTarget && props.onClose()}
    >
      <div class="stack">
        <div class="heading">
          {props.onBack && <IconButton icon="back" label="Back" onClick={props.onBack} />}
          <h2>{props.title}</h2>
          <IconButton icon="close" label="Close" onClick={props.onClose} />
        </div>
        {props.children}
      </div>
    </dialog>
  );
}
