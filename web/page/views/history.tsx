// The saved games, to continue, review or discard.

import type { JSX } from "preact";
import type { GameLine, GameList, HistoryAction, HistoryView } from "../../pkg/mastermind_web";
import type { Send } from "../engine";
import { sentence } from "./parts";

export function GameButton(props: { verb: string; game: GameLine; send: Send }): JSX.Element {
  const { id, title, detail, when } = props.game;
  return (
    <button class="choice" onClick={() => props.send({ continue: id })}>
      <b>{`${props.verb} ${title}`}</b>
      <small>{`${sentence(when).slice(0, -1)}: ${detail}`}</small>
    </button>
  );
}

export function History({ history, send }: { history: HistoryView; send: Send }): JSX.Element {
  const { unfinished, finished, discarding, discard_warning, refusal } = history;
  const act = (action: HistoryAction): void => send({ history: action });
  const more = (list: GameList, action: HistoryAction): JSX.Element | false =>
    list.more > 0 && (
      <button
        onClick={() => act(action)}
      >{`Show older (${list.more.toLocaleString("en")})`}</button>
    );
  return (
    <>
      {(unfinished.lines.length > 0 || refusal) && (
        <div class="card">
          <h3>Unfinished games</h3>
          {refusal && (
            <p class="problem" role="alert">
              {sentence(refusal.message)}
            </p>
          )}
          <ul class="games">
            {unfinished.lines.map((game) => (
              <li key={game.id}>
                <GameButton verb="Continue" game={game} send={send} />
                {discarding === game.id && discard_warning && (
                  <p class="caution" role="alert">
                    {discard_warning}
                  </p>
                )}
                {discarding === game.id && (
                  <button key="confirm" class="danger" onClick={() => act("confirm_discard")}>
                    Really discard?
                  </button>
                )}
                <button
                  key="ask"
                  onClick={() => act(discarding === game.id ? "cancel" : { discard: game.id })}
                >
                  {discarding === game.id ? "Keep" : "Discard"}
                </button>
              </li>
            ))}
          </ul>
          {more(unfinished, "more_unfinished")}
        </div>
      )}
      {finished.lines.length > 0 && (
        <div class="card">
          <h3>Finished games</h3>
          <ul class="games">
            {finished.lines.map((game) => (
              <li key={game.id}>
                <GameButton verb="Review" game={game} send={send} />
              </li>
            ))}
          </ul>
          {more(finished, "more_finished")}
        </div>
      )}
    </>
  );
}
