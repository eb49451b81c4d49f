// Relays refuse an event that is dated a minute wrong, so events go by the clock of the site's own server.
const ANSWER_MS = 3000;
const BETWEEN_ASKING_MS = 5000;

export class SiteClock {
  isSiteReached = true;
  #address;
  #aheadMs = 0;
  #askedAt = -Infinity;
  #firstAnswer;

  constructor(address) {
    this.#address = address;
    this.#firstAnswer = this.set();
  }

  async now() {
    await this.#firstAnswer;
    return Date.now() + this.#aheadMs;
  }

  async set() {
    if (performance.now() - this.#askedAt < BETWEEN_ASKING_MS) return;
    this.#askedAt = performance.now();
    // No cache on the way has seen this address, so none can answer with an old date.
    const address = `${this.#address}?now=${Math.random()}`;
    const asking = fetch(address, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) });
    const answer = await asking.catch(() => null);
    const date = Date.parse(answer?.headers.get("Date"));
    this.isSiteReached = Boolean(answer);
    if (date) this.#aheadMs = date - Date.now();
  }
}
