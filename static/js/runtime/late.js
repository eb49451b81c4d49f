// The files that the first hand does without. docs/develop/start.md says what is in them.
import { Downloads } from "./downloads.js";
import { showWaiting, warnOfFreezes } from "./waiting.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 8000;
const LONGEST_FREEZE_MS = 8000;

export class LateFiles {
  /** By a file's name, what puts its module in place. The interpreter fills this in as it starts. */
  installers = {};
  /** Hears that running code needed a file and could not get it, which is the end of Python. */
  onLost = () => {};
  #missing;
  #waiting = [];
  #status = { progress: 0, hasFailed: false };
  #isAwaited = false;
  #isLost = false;
  #fetching;
  #stopWarning;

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

  /** For running code that has come upon a late function or file: holds the whole page until that has arrived. */
  fetchNow(name) {
    const { address, size } = this.#missing.get(name);
    const giveUpAt = performance.now() + LONGEST_FREEZE_MS;
    for (let tries = 0; !this.#isLost; tries++) {
      // A blocking request can't be told to go past the cache, but a new address does.
      const bytes = fetchBlocking(tries ? `${address}?try=${Date.now()}` : address);
      if (bytes?.length === size) return this.install(name, new WebAssembly.Module(bytes));
      this.#isLost = tries > 0 && performance.now() > giveUpAt;
      for (const resumeAt = performance.now() + FIRST_PAUSE_MS; performance.now() < resumeAt; );
    }
    this.onLost();
    throw new Error(`${address} did not come.`);
  }

  install(name, module) {
    if (!this.#missing.has(name)) return;
    this.installers[name](module);
    this.#missing.delete(name);
    if (!this.isWhole) return;
    this.#stopWarning?.();
    showWaiting(null);
    // Python may be running at this moment, so each action gets a task of its own.
    for (const action of this.#waiting.splice(0)) setTimeout(action);
  }

  async #fetchUntilWhole() {
    if (!this.isWhole) this.#stopWarning = warnOfFreezes();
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
