// The frame around the sections: the name above, and the navigation within reach of a thumb.

import type { JSX } from "preact";
import type { WindowView } from "../../pkg/mastermind_web";
import type { Engine } from "../engine";
import { Chooser } from "./chooser";
import { TodayButton } from "./daily";
import { Helper } from "./helper";
import { Icon, IconButton } from "./icons";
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
  const link = (section: keyof typeof SECTIONS): JSX.Element => (
    <a href={`#${section}`} aria-current={section === screen.section && "page"}>
      <Icon name={section} />
      {SECTIONS[section]}
    </a>
  );
  return (
    <div class="frame">
      <header>
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Mastermind</span>
        </h1>
        {calendar && <TodayButton calendar={calendar} send={send} />}
        {screen.section === "play" && (
          <IconButton icon="help" label="How to play" onClick={() => send({ show_rules: true })} />
        )}
      </header>
      <main>
        <Notices {...props} />
        <div id="view" key={screen.section}>
          {screen.section === "play" && (
            <Play key={screen.board.id} {...screen} calendar={calendar} send={send} />
          )}
          {screen.section === "helper" && <Helper {...screen} send={send} lists={lists} />}
          {screen.section === "riddles" && <Riddles {...screen} send={send} />}
          {screen.section === "record" && (
            <Record {...screen} calendar={calendar} engine={props.engine} />
          )}
        </div>
      </main>
      <nav aria-label="Sections">
        {link("play")}
        {link("helper")}
        <button onClick={() => send("open_chooser")}>
          <Icon name="plus" />
          New game
        </button>
        {link("riddles")}
        {link("record")}
      </nav>
      {chooser && <Chooser chooser={chooser} calendar={calendar} send={send} lists={lists} />}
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
