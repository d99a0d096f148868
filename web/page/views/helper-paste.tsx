// A pasted game, and its rows as they were understood, before they replace anything.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { example } from "./helper-editor";
import type { HelperProps } from "./helper-rows";
import { Field, sentence } from "./parts";
import { Played } from "./pegs";

/** A page cannot lay out the rows of a very long paste in a moment. */
const SHOWN_ROWS = 100;

type Props = HelperProps & { onDone: () => void };

export function Paste(props: Props & { children: ComponentChildren }): JSX.Element {
  const { helper, edit } = props;
  const pasted = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <Field label="A list, a table, a chat or a log">
        <textarea
          ref={pasted}
          rows={4}
          spellcheck={false}
          data-first
          placeholder={example(helper.setup)}
          onInput={() => edit("decline")}
        />
      </Field>
      <button onClick={() => edit({ preview: pasted.current?.value ?? "" })}>
        Read these rows
      </button>
      {props.children}
      <Previews {...props} />
    </>
  );
}

function Previews({ helper, edit, onDone }: Props): JSX.Element {
  const { setup, previews } = helper;
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (previews.length > 0) place.current?.scrollIntoView({ block: "nearest" });
  }, [previews.length]);
  return (
    <div ref={place} class="readings" aria-live="polite">
      {previews.length > 1 && <p>In which order are the two numbers?</p>}
      {previews.map(({ name, rows, remarks }, accept) => (
        <>
          <ol>
            {rows.slice(0, SHOWN_ROWS).map((row) => (
              <li>
                <Played setup={setup} row={row} />
                {row.words.join(", ")}
              </li>
            ))}
          </ol>
          {rows.length > SHOWN_ROWS && <p>{`And ${rows.length - SHOWN_ROWS} more rows.`}</p>}
          {remarks.length > 0 && <p class="note">{remarks.map(sentence).join(" ")}</p>}
          <button class="primary" onClick={() => (edit({ accept }), onDone())}>
            {name ? `Use these rows: ${name}` : "Use these rows"}
          </button>
        </>
      ))}
    </div>
  );
}
