// The frame around the sections.

import type { JSX } from "preact";
import type { WindowView } from "../../pkg/mastermind_web";
import type { Engine } from "../engine";
import { Chooser } from "./chooser";
import { Helper } from "./helper";
import { sentence } from "./parts";
import { Play } from "./play";
import { Record } from "./record";
import { Riddles } from "./riddles";

interface Props {
  view: WindowView;
  engine: Engine;
  hasUpdate: boolean;
}

const SECTIONS = { play: "Play", helper: "Helper", riddles: "Riddles", record: "Record" };

export function App(props: Props): JSX.Element {
  const { screen, calendar, chooser } = props.view;
  const { send, lists } = props.engine;
  return (
    <div class={screen.section === "play" && !screen.board.ending ? "frame fitted" : "frame"}>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="30" height="30" />
          <span class="unseen">Mastermind</span>
          <span class="name" aria-hidden="true">
            Mastermind
          </span>
        </h1>
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([section, name]) => (
            <a href={`#${section}`} aria-current={section === screen.section && "page"}>
              {name}
            </a>
          ))}
        </nav>
        <button onClick={() => send("open_chooser")}>New game</button>
      </header>
      <main>
        <Notices {...props} />
        <div id="view">
          {screen.section === "play" && (
            <Play
              key={screen.board.id}
              {...screen}
              calendar={calendar}
              hasKeys={!chooser}
              send={send}
            />
          )}
          {screen.section === "helper" && <Helper {...screen} send={send} lists={lists} />}
          {screen.section === "riddles" && <Riddles {...screen} send={send} />}
          {screen.section === "record" && (
            <Record {...screen} calendar={calendar} engine={props.engine} />
          )}
        </div>
      </main>
      {chooser && <Chooser chooser={chooser} send={send} lists={lists} />}
    </div>
  );
}

/** Notices stay in view however far the page is scrolled. */
function Notices({ view, engine, hasUpdate }: Props): JSX.Element {
  return (
    <div id="notices" role="alert">
      {view.warning && (
        <div class="notice" data-code={view.warning.code}>
          <p>{sentence(view.warning.message)}</p>
          <button onClick={engine.exportRecord}>Export games</button>
        </div>
      )}
      {view.notices.length > 0 && (
        <div class="notice">
          <div class="messages">
            {view.notices.map(({ code, message }) => (
              <p data-code={code}>{sentence(message)}</p>
            ))}
          </div>
          <button onClick={() => engine.send("dismiss_notices")}>Dismiss</button>
        </div>
      )}
      {hasUpdate && (
        <div class="notice news">
          <p>A new version is ready.</p>
          <button onClick={() => location.reload()}>Reload</button>
        </div>
      )}
    </div>
  );
}
