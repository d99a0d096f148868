// The typed interface to the app layer, which makes every decision about play and saving.

import init, { largestImport, largestList, needsWords, Tab } from "../pkg/mastermind_web";
import type { Request, ListRole, WindowView } from "../pkg/mastermind_web";
import { currentPlace, linkedRiddle, showAddress } from "./host/address";
import { askForPersistence, browser, download, today } from "./host/browser";
import { askCoach } from "./host/coach";
import { keepOverflow, readOverflow, replaceOverflow } from "./host/overflow";
import { hasParser, loadParser } from "./host/parser";
import { loadWords, storageNeedsWords } from "./host/words";

export type Send = (request: Request) => void;

/** The word lists of the rules form in view. They are too large to send with requests and views. */
export interface Lists {
  take: (role: ListRole, file: File) => Promise<void>;
  text: (role: ListRole) => string;
}

/** How often failed writes are retried. */
const RETRY_MS = 2000;
/** An import in another tab brings an event for each game. */
const SYNC_DELAY_MS = 20;

function encode(value: unknown): string {
  // Half a surrogate pair has no UTF-8 form, so it becomes the replacement character.
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\uFFFD") : part,
  );
}

async function bytesOf(file: File, most: number): Promise<Uint8Array | undefined> {
  const bytes = file.size <= most ? await file.arrayBuffer().catch(() => undefined) : undefined;
  return bytes && new Uint8Array(bytes);
}

export class Engine {
  /** Counts changes of address. Only the latest is followed. */
  private visits = 0;
  /** The last request that waits for a download. Later ones keep their order behind it. */
  private waiting: Promise<void> | undefined;
  private clockTimer: ReturnType<typeof setTimeout> | undefined;
  private syncTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly tab: Tab,
    private readonly draw: (view: WindowView, engine: Engine) => void,
  ) {}

  static async start(draw: Engine["draw"]): Promise<Engine> {
    const needsParser = currentPlace().section === "helper";
    const [overflow] = await Promise.all([readOverflow(), init(), needsParser && loadParser()]);
    const { link, section, game } = currentPlace();
    if ([encode(link), ...overflow.values()].some(needsWords) || storageNeedsWords()) {
      await loadWords();
    }
    const tab = new Tab(browser, encode(link), encode(section), game, [...overflow.values()]);
    if (tab.hasRecovered) void replaceOverflow([...overflow.keys()], tab.unsaved());
    const paste = linkedRiddle();
    if (paste !== null) tab.handle(encode({ riddle: { paste } } satisfies Request));
    const engine = new Engine(tab, draw);
    engine.update();
    addEventListener("popstate", () => void engine.follow());
    addEventListener("storage", () => engine.syncIn(SYNC_DELAY_MS));
    // A tab in the background or in the back-forward cache may have missed storage events.
    document.addEventListener("visibilitychange", () =>
      engine.send(document.hidden ? "leave" : "sync"),
    );
    addEventListener("pagehide", () => tab.handle(encode("leave" satisfies Request)));
    return engine;
  }

  private async follow(): Promise<void> {
    const [visit, number] = [currentPlace(), ++this.visits];
    if (visit.section === "helper") await loadParser();
    if (number !== this.visits) return;
    const paste = linkedRiddle();
    // The riddle goes first, so that the entry of the history is not rewritten with the last one.
    if (paste !== null) this.tab.handle(encode({ riddle: { paste } } satisfies Request));
    this.send({ visit });
  }

  readonly send: Send = (request) => {
    const text = encode(request);
    const isVisit = typeof request !== "string" && "visit" in request;
    const handle = (): void => {
      this.tab.handle(text);
      this.update(!isVisit && request !== "sync");
    };
    const lacksWords = needsWords(text) || (request === "sync" && storageNeedsWords());
    const lacksParser = /^{"helper":({"preview"|"add")/.test(text) && !hasParser();
    if (!lacksWords && !lacksParser && !this.waiting) return handle();
    const loads = Promise.all([
      this.waiting,
      lacksWords && loadWords(),
      lacksParser && loadParser(),
    ]);
    document.documentElement.setAttribute("aria-busy", "true");
    const turn = (this.waiting = loads.then(() => {
      if (this.waiting === turn) {
        this.waiting = undefined;
        document.documentElement.removeAttribute("aria-busy");
      }
      handle();
    }));
  };

  readonly exportRecord = (): void => {
    download(`mastermind-${today()}.json`, this.tab.exportRecord());
    this.update();
  };

  readonly importRecord = async (file: File): Promise<void> => {
    const bytes = await bytesOf(file, largestImport());
    if (needsWords(new TextDecoder().decode(bytes))) await loadWords();
    this.tab.importRecord(bytes);
    askForPersistence();
    this.update();
  };

  readonly lists: Lists = {
    take: async (role, file) => {
      const bytes = await bytesOf(file, largestList());
      this.tab.takeList(encode(role), file.name, bytes);
      this.update();
    },
    text: (role) => this.tab.listText(encode(role)) ?? "",
  };

  update(moves = false): void {
    const view = JSON.parse(this.tab.view()) as WindowView;
    showAddress(view, moves);
    this.draw(view, this);
    if (view.screen.section === "play" && view.screen.board.ending) askForPersistence();
    if (view.warning) this.syncIn(RETRY_MS);
    // The time until the next puzzle counts down, and at midnight there is a new puzzle.
    clearTimeout(this.clockTimer);
    if (view.calendar) this.clockTimer = setTimeout(() => this.update(), view.calendar.stale_in);
    void keepOverflow(this.tab.unsaved());
    void this.consultCoach();
  }

  private syncIn(delay: number): void {
    clearTimeout(this.syncTimer);
    this.syncTimer = setTimeout(() => this.send("sync"), delay);
  }

  private async consultCoach(): Promise<void> {
    const question = this.tab.question();
    if (question === undefined) return;
    await askCoach(question).then(
      (answer) => this.tab.receive(answer),
      (error: Error) => this.tab.fail(error.message),
    );
    this.update();
  }
}
