// The dialog that starts a game or continues an unfinished game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CalendarView, ChooserView, GameKind } from "../../pkg/mastermind_web";
import type { Lists, Send } from "../engine";
import { SecretForm, TokenField } from "./challenge";
import { TodayCard } from "./daily";
import { GameCard, GameCards } from "./game-cards";
import { GameButton } from "./history";
import { Check, Stepper } from "./parts";
import { RulesForm } from "./rules-form";
import { Sheet } from "./sheet";

interface Props {
  chooser: ChooserView;
  calendar: CalendarView | null;
  send: Send;
  lists: Lists;
}

const TITLES: Record<GameKind, string> = {
  random: "New game",
  daily: "Today's puzzle: which game?",
  adversary: "The adversary: which game?",
  challenge: "A code for a friend: which game?",
};

export function Chooser(props: Props): JSX.Element {
  const { chooser, send } = props;
  const [kind, setKind] = useState<GameKind>("random");
  const [isCustom, setCustom] = useState(false);
  const onClose = (): void => send("close_chooser");
  if (chooser.secret_editor) {
    return (
      <Sheet
        title="A code for a friend"
        onClose={onClose}
        onBack={() => send({ choose: chooser.choice })}
      >
        <SecretForm editor={chooser.secret_editor} chooser={chooser} send={send} />
      </Sheet>
    );
  }
  if (isCustom) {
    return (
      <Sheet title="Custom rules" onClose={onClose} onBack={() => setCustom(false)}>
        <Custom {...props} kind={kind} />
      </Sheet>
    );
  }
  const isFirstStep = kind === "random";
  const customise = (): void => {
    send({ choose: { ...chooser.choice, preset: null } });
    setCustom(true);
  };
  return (
    <Sheet
      title={TITLES[kind]}
      onClose={onClose}
      onBack={isFirstStep ? undefined : () => setKind("random")}
    >
      <Refused chooser={chooser} />
      {isFirstStep && props.calendar && (
        <TodayCard calendar={props.calendar} send={send} onChange={() => setKind("daily")} />
      )}
      {isFirstStep &&
        chooser.unfinished.map((game) => <GameButton verb="Continue" game={game} send={send} />)}
      <div class="cards">
        <GameCards
          form={chooser.form}
          arePresets
          onPick={(name) => send({ start_preset: [name, kind] })}
        />
        {isFirstStep && (
          <>
            <GameCard
              name="challenge"
              title="A code for a friend"
              onPick={() => setKind("challenge")}
            />
            <GameCard name="adversary" title="The adversary" onPick={() => setKind("adversary")} />
          </>
        )}
        <GameCard name="custom" title="Custom rules" onPick={customise} />
      </div>
      <Check
        label="Play Words in hard mode"
        isOn={chooser.choice.hard ?? false}
        onToggle={() => send({ choose: { ...chooser.choice, hard: !chooser.choice.hard } })}
      />
      {(isFirstStep || kind === "challenge") && <TokenField send={send} />}
    </Sheet>
  );
}

/** Why the last request was refused. Rules that cannot be played are the custom form's concern. */
function Refused({
  chooser: { refusal, description, choice },
}: Pick<Props, "chooser">): JSX.Element {
  const isShown = refusal !== null && (description !== null || choice.preset !== null);
  return (
    <p class={isShown ? "problem" : "remark"} role="alert" data-code={refusal?.code}>
      {isShown ? `Not started: ${refusal.message}.` : null}
    </p>
  );
}

function Custom({ chooser, kind, send, lists }: Props & { kind: GameKind }): JSX.Element {
  const { choice, form, description, usual_limit, caution, refusal } = chooser;
  const limit =
    choice.limit === "usual" ? usual_limit : choice.limit === "none" ? null : choice.limit.guesses;
  const offer = (start: GameKind, name: string, isOffered = true): JSX.Element | false =>
    isOffered &&
    (kind === "random" || kind === start) && (
      <button
        class={start === kind ? "primary" : ""}
        disabled={description === null}
        onClick={() => send({ start })}
      >
        {name}
      </button>
    );
  return (
    <>
      <div class="cards">
        <GameCards
          form={form}
          arePresets={false}
          chosen={form.game}
          onPick={(name) => send({ pick_game: name })}
        />
      </div>
      <RulesForm {...{ choice, form, send, lists }} onChoose={(choose) => send({ choose })} />
      <Stepper
        label="Guess limit"
        value={limit ?? 0}
        text={limit === null ? "none" : undefined}
        range={[0, 30]}
        onPick={(guesses) => send({ choose: { ...choice, limit: guesses ? { guesses } : "none" } })}
      />
      <p class={refusal ? "problem" : "note"} role="status" data-code={refusal?.code}>
        {refusal ? `Not playable: ${refusal.message}.` : `${description}.`}
        {!refusal && caution && <b class="caution">{caution}</b>}
      </p>
      {offer("random", "Play a random code")}
      <div class="actions">
        {offer("daily", "Today's puzzle")}
        {offer("adversary", "The adversary", chooser.has_adversary)}
        {offer("challenge", "A code for a friend")}
      </div>
    </>
  );
}
