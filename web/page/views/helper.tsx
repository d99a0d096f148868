// Help with a game played elsewhere: its rules, its board and the advice on it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Edit, SectionView } from "../../pkg/mastermind_web";
import type { Lists, Send } from "../engine";
import { GameCards } from "./game-cards";
import { AdviceCard } from "./helper-advice";
import { Editor } from "./helper-editor";
import { Paste } from "./helper-paste";
import { Rows } from "./helper-rows";
import { IconButton } from "./icons";
import { sentence } from "./parts";
import { Legend } from "./pegs";
import { Review } from "./review";
import { RulesForm } from "./rules-form";
import { Sheet } from "./sheet";

type Props = Extract<SectionView, { section: "helper" }> & { send: Send; lists: Lists };

export function Helper({ helper, review, send, lists }: Props): JSX.Element {
  const { setup, rows, advice } = helper;
  const edit = (change: Edit): void => send({ helper: change });
  const [sheet, setSheet] = useState<"game" | "paste">();
  const close = (): void => setSheet(undefined);
  const scroller = useRef<HTMLDivElement>(null);
  // The advice comes into view, as far as that leaves the last row or the chosen one there.
  useLayoutEffect(() => {
    const area = scroller.current;
    if (!area) return;
    const below = (selector: string, edge: "top" | "bottom"): number | undefined => {
      const box = area.querySelector(selector)?.getBoundingClientRect();
      return box && box[edge] - area.getBoundingClientRect()[edge];
    };
    const row = below(".lit", "top") ?? below(".board li:last-child", "top") ?? -area.scrollTop;
    area.scrollBy(0, Math.min(row - 4, (below(".advice", "bottom") ?? 0) + 4));
  }, [rows.length, advice?.state, helper.selected]);
  return (
    <section class="helper fitted">
      <div class="heading">
        <h2 class="unseen">Help with a game played elsewhere</h2>
        <button class="game" aria-label={`Game: ${setup.title}`} onClick={() => setSheet("game")}>
          {setup.title}
        </button>
        <IconButton
          icon="undo"
          label="Undo"
          isIdle={!helper.can_undo}
          onClick={() => edit("undo")}
        />
        <IconButton
          icon="redo"
          label="Redo"
          isIdle={!helper.can_redo}
          onClick={() => edit("redo")}
        />
        <IconButton
          icon="clear"
          label="Clear"
          isIdle={rows.length === 0}
          onClick={() => edit("clear")}
        />
      </div>
      {review ? (
        <Review {...{ setup, review, send }} onClose={() => send("review_helper")} />
      ) : (
        <>
          <div ref={scroller} class="scroller stack">
            {rows.length > 0 ? (
              <Rows helper={helper} edit={edit} />
            ) : (
              <p class="note">
                Playing somewhere else? Enter each guess with the reply that it got.
              </p>
            )}
            <AdviceCard helper={helper} edit={edit} onRetry={() => send("ask_again")} />
            <div class="actions">
              <button onClick={() => setSheet("paste")}>Paste a whole game</button>
              {rows.length > 0 && <button onClick={() => send("review_helper")}>Review</button>}
            </div>
            <Legend setup={setup} />
          </div>
          <div class="controls">
            {!sheet && <Outcome helper={helper} edit={edit} />}
            <Editor helper={helper} edit={edit} />
          </div>
        </>
      )}
      {sheet === "game" && <Games {...{ helper, send, lists }} onClose={close} />}
      {sheet === "paste" && (
        <Sheet title="Paste a whole game" onClose={close}>
          <Paste helper={helper} edit={edit} onDone={close}>
            <Outcome helper={helper} edit={edit} />
          </Paste>
        </Sheet>
      )}
    </section>
  );
}

function Games(
  props: Pick<Props, "helper" | "send" | "lists"> & { onClose: () => void },
): JSX.Element {
  const { helper, send, lists, onClose } = props;
  const { choice, form, obstacle } = helper;
  const pick = (name: string): void => send({ pick_game: name });
  return (
    <Sheet title="Which game?" onClose={onClose}>
      <div class="cards">
        <GameCards
          form={form}
          arePresets
          chosen={form.game}
          onPick={(name) => (pick(name), onClose())}
        />
        <GameCards form={form} arePresets={false} chosen={form.game} onPick={pick} />
      </div>
      <RulesForm
        {...{ choice, form, send, lists }}
        onChoose={(rules) => send({ helper: { rules } })}
      />
      <p class={obstacle ? "problem" : "note"} role="status">
        {sentence(obstacle?.message ?? helper.setup.description)}
      </p>
      <button class="primary" onClick={onClose}>
        Done
      </button>
    </Sheet>
  );
}

/** The result of the last edit, and any other rules under which it would have been taken. */
function Outcome({ helper, edit }: Parameters<typeof Editor>[0]): JSX.Element {
  const { refusal, remarks } = helper;
  return (
    <>
      <p class={refusal ? "problem" : "remark"} role="alert" data-code={refusal?.code}>
        {refusal ? `Not taken: ${refusal.message}.` : remarks.map(sentence).join(" ") || null}
      </p>
      {helper.offered_rules.map((rules, accept) => (
        <button class="repair" onClick={() => edit({ accept })}>{`Switch to ${rules}`}</button>
      ))}
    </>
  );
}
