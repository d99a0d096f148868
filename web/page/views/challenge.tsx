// Setting a code for a friend, and playing a code that a friend has set.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ChooserView, SecretEditorAction, SecretEditorView } from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { linkTo } from "../host/address";
import { IconButton } from "./icons";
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
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Backspace") act("erase");
    else if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) act({ type: event.key });
  };
  const symbols = pegs.filter((symbol) => symbol !== null);
  return (
    <div class="setter stack" tabindex={-1} data-first onKeyDown={onKey}>
      <p>{`Choose the secret: ${setup.description}.`}</p>
      <div class="secret" style={{ "--pegs": `${setup.pegs}` }}>
        <span
          class="code draft"
          role="img"
          aria-label={`The secret: ${spoken(setup, symbols) || "empty"}`}
        >
          {pegs.map((symbol) => (
            <Peg setup={setup} symbol={symbol} />
          ))}
        </span>
        <IconButton icon="erase" label="Erase" repeats onClick={() => act("erase")} />
      </div>
      <Palette setup={setup} onPick={(put) => act({ put })} />
      <p class={refusal ? "problem" : "note"} role="status" data-code={refusal?.code}>
        {refusal
          ? sentence(refusal.message)
          : "The link hides the code from a glance. A game played here stays out of your record."}
      </p>
      {invitation?.warning && <p class="caution">{invitation.warning}</p>}
      {invitation && (
        <div class="actions">
          <Share
            label="Send the link"
            text={`I have set you a code.\n${linkTo(invitation.link)}`}
          />
          <button onClick={() => send({ start: "challenge" })}>Let them play here</button>
        </div>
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
