// Setting a code for a friend, and playing a code that a friend has set.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChooserView, SecretEditorAction, SecretEditorView } from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { linkTo } from "../host/address";
import { Field, sentence } from "./parts";
import { Palette, Peg, spoken } from "./pegs";
import { Share } from "./share";

export function SecretForm(props: {
  editor: SecretEditorView;
  chooser: ChooserView;
  send: Send;
}): JSX.Element {
  const { editor, chooser, send } = props;
  const { setup, pegs, invitation } = editor;
  const act = (action: SecretEditorAction): void => send({ secret_editor: action });
  const refusal = editor.refusal ?? chooser.refusal;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Backspace") act("erase");
    else if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) act({ type: event.key });
  };
  const symbols = pegs.filter((symbol) => symbol !== null);
  return (
    <div ref={panel} class="setter side" tabindex={-1} onKeyDown={onKey}>
      <p>{`Choose the secret: ${setup.description}.`}</p>
      <span
        class="code draft"
        role="img"
        aria-label={`The secret: ${spoken(setup, symbols) || "empty"}`}
      >
        {pegs.map((symbol) => (
          <Peg setup={setup} symbol={symbol} />
        ))}
      </span>
      <Palette setup={setup} onPick={(put) => act({ put })} />
      <div class="actions">
        <button onClick={() => send({ choose: chooser.choice })}>Back</button>
        <button data-repeats onClick={() => act("erase")}>
          Erase
        </button>
      </div>
      <p class={refusal ? "problem" : "note"} role="status" data-code={refusal?.code}>
        {refusal
          ? sentence(refusal.message)
          : "The link hides the code from a glance. The result that your friend shares shows how many guesses they took, and how many best play takes."}
      </p>
      {invitation?.warning && <p class="caution">{invitation.warning}</p>}
      {invitation && (
        <Share
          key={invitation.token}
          label="Send the link"
          text={`I have set you a code.\n${linkTo(invitation.link)}`}
        >
          <button onClick={() => send({ start: "challenge" })}>Let them play here</button>
        </Share>
      )}
    </div>
  );
}

export function TokenField({ send }: { send: Send }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <details>
      <summary>Has a friend sent you a token?</summary>
      <Field label="Token or link">
        <textarea ref={field} rows={2} spellcheck={false} autocapitalize="off" />
      </Field>
      <button onClick={() => send({ accept: field.current?.value ?? "" })}>Play their code</button>
    </details>
  );
}
