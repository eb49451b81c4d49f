// The files that the first hand does without. docs/develop/start.md says what is in them.

import { showWaiting } from "../menu/notices.js";
import { Downloads } from "./downloads.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 8000;
// A link counts as good while no download has taken longer than this.
const GOOD_LINK_MS = 2500;

/** Whether the page was reloaded because Python could not do without the late files, or has a bot that needs them. */
export const mustStartWhole = Boolean(history.state?.mustStartWhole || document.getElementById("own-bot"));

export class LateFiles {
  /** By a file's name, what puts its module in place. The interpreter fills this in as it starts. */
  installers = {};
  /** Running code has needed a file that was not to be had, which is the end of this Python. */
  hasStoppedPython = false;
  #missing;
  #waiting = [];
  #status = { progress: 0, hasFailed: false };
  #isAwaited = false;
  #isOverdue = false;
  #fetching;

  /** `files` gives each one's address and size, by name. */
  constructor(files) {
    this.#missing = new Map(Object.entries(files));
  }

  /** Call once Python is up. Fetches what is missing, however many tries it takes, and resolves when nothing is. */
  fetch() {
    this.#fetching ??= this.#fetchUntilWhole();
    return this.#fetching;
  }

  get isWhole() {
    return !this.#missing.size;
  }

  /** Run `action` when the game has become whole. Until then show that it is waiting, unless `quietly`. */
  whenWhole(action, quietly) {
    this.#waiting.push(action);
    if (quietly) return;
    this.#isAwaited = true;
    this.#show({});
    this.fetch();
  }

  /**
   * For running code that has come upon a late function or file, and can't be paused.
   *
   * On a good link it holds the page for a moment. On any other, Python is stopped, the page stays alive and says
   * what it waits for, and then it loads again and comes back to the saved match.
   */
  fetchNow(name) {
    const { address, size } = this.#missing.get(name);
    if (this.#isLinkGood()) {
      // Under its own address, Chromium would queue the request behind the download that is on its way.
      const bytes = fetchBlocking(this.#status.progress < 1 ? `${address}?now` : address);
      if (bytes?.length === size) return this.install(name, new WebAssembly.Module(bytes));
    }
    this.hasStoppedPython = true;
    document.body.dataset.state = "loading";
    this.#waiting = [];
    this.whenWhole(() => {
      history.replaceState({ ...history.state, mustStartWhole: true }, "");
      location.reload();
    });
    throw new Error(`${address} has not come yet.`);
  }

  #isLinkGood() {
    if (this.#status.progress === 1) return true;
    const downloads = performance.getEntriesByType("resource");
    return !this.#isOverdue && !this.#status.hasFailed && downloads.every(({ duration }) => duration < GOOD_LINK_MS);
  }

  install(name, module) {
    if (!this.#missing.has(name)) return;
    if (!this.hasStoppedPython) this.installers[name](module);
    this.#missing.delete(name);
    if (!this.isWhole) return;
    showWaiting(null);
    // Python may be running at this moment, so each action gets a task of its own.
    for (const action of this.#waiting.splice(0)) setTimeout(action);
  }

  async #fetchUntilWhole() {
    setTimeout(() => (this.#isOverdue = true), GOOD_LINK_MS);
    for (let pause = FIRST_PAUSE_MS; !this.isWhole; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        await this.#fetchMissing();
      } catch (error) {
        console.warn("The rest of the game has not come yet:", error);
        this.#show({ hasFailed: true });
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }
  }

  async #fetchMissing() {
    // A new try is not news until it gets somewhere.
    const onProgress = (progress) => this.#show({ progress, hasFailed: this.#status.hasFailed && progress < 0.1 });
    const downloads = new Downloads(Object.fromEntries(this.#missing), onProgress);
    const installing = [...this.#missing.keys()].map(async (name) => this.install(name, await downloads.wasm(name)));
    await Promise.race([Promise.all(installing), downloads.failure]).finally(() => downloads.stop());
  }

  #show(change) {
    Object.assign(this.#status, change);
    if (this.#isAwaited && !this.isWhole) showWaiting(this.#status);
  }
}

function fetchBlocking(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  // A blocking request gives only text. In this encoding each character's low byte is the file's.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    return null;
  }
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
