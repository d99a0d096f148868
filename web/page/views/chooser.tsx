// The dialog that starts a game or continues an unfinished game.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChooserView, Limit, GameKind } from "../../pkg/mastermind_web";
import type { Lists, Send } from "../engine";
import { SecretForm, TokenField } from "./challenge";
import { GameButton } from "./history";
import { Field, numbers, Select, type Option } from "./parts";
import { RulesForm } from "./rules-form";

interface Props {
  chooser: ChooserView;
  send: Send;
  lists: Lists;
}

function limitOf(value: string): Limit {
  return value === "usual" || value === "none" ? value : { guesses: Number(value) };
}

export function Chooser(props: Props): JSX.Element {
  const { chooser, send } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("select")?.focus({ preventScroll: true });
  }, []);
  // Closing the element restores the focus. Its event comes later, so send the request now.
  const close = (): void => {
    dialog.current?.close();
    send("close_chooser");
  };
  const { secret_editor: editor } = chooser;
  return (
    <dialog ref={dialog} aria-labelledby="new-game-title" onClose={() => send("close_chooser")}>
      <div class="line">
        <h2 id="new-game-title">{editor ? "A code for a friend" : "New game"}</h2>
        <button onClick={close}>Close</button>
      </div>
      {editor ? (
        <SecretForm editor={editor} chooser={chooser} send={send} />
      ) : (
        <Offers {...props} />
      )}
    </dialog>
  );
}

function Offers({ chooser, send, lists }: Props): JSX.Element {
  const { choice, form, description, usual_limit, caution, refusal } = chooser;
  const isPlayable = description !== null;
  const limits: Option[] = [
    ["usual", `The usual: ${usual_limit ?? "none"}`],
    ["none", "None"],
    ...numbers(1, 30),
  ];
  const offer = (name: string, detail: string, start: GameKind, kind = ""): JSX.Element => (
    <button class={`choice ${kind}`} disabled={!isPlayable} onClick={() => send({ start })}>
      <b>{name}</b>
      <small>{detail}</small>
    </button>
  );
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (refusal && isPlayable) status.current?.scrollIntoView({ block: "nearest" });
  }, [refusal?.message]);
  return (
    <>
      {chooser.unfinished.map((game) => (
        <GameButton verb="Continue" game={game} send={send} />
      ))}
      {chooser.unfinished.length > 1 && <p class="note">Record lists all your games.</p>}
      <RulesForm {...{ choice, form, send, lists }} onChoose={(choose) => send({ choose })} />
      <p ref={status} class={refusal ? "problem" : "note"} role="status" data-code={refusal?.code}>
        {refusal ? `Not playable: ${refusal.message}.` : `${description}.`}
        {!refusal && caution && <b class="caution">{caution}</b>}
      </p>
      <Field label="Guess limit">
        <Select
          options={limits}
          value={typeof choice.limit === "string" ? choice.limit : choice.limit.guesses}
          onPick={(value) => send({ choose: { ...choice, limit: limitOf(value) } })}
        />
      </Field>
      {offer("Random code", "A fresh secret", "random", "primary")}
      {offer("Today's puzzle", "The same secret for everyone, with the usual limit", "daily")}
      {offer("The adversary", "It dodges for as long as any code fits", "adversary")}
      {offer("A code for a friend", "You set the secret, and send a link", "challenge")}
      <TokenField send={send} />
    </>
  );
}
