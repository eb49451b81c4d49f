// One device's line to a table. alkort/together/network.py says what is asked of it.
import { SiteClock } from "./clock.js";
import { DirectWay } from "./direct.js";
import { Relays } from "./relays.js";
import { HOST, Seal } from "./seal.js";

const ASLEEP_MS = 5000;
const LAST_WORDS_MS = 1000;

export class Line {
  #seal;
  #clock;
  #relays;
  #iceServers;
  #tell;
  /** @type {Map<string, DirectWay>} Only those peers that may learn this device's address. */
  #directWays = new Map();
  #hostsSigner = "";
  #hiddenAt = Date.now();
  #isForbidden = false;
  #closing = new AbortController();

  /** A host gives its key, and a guest its invitation. `tell(event, ...arguments)` calls the listener. */
  constructor({ relays, iceServers, site }, key, invitation, tell) {
    const { signal } = this.#closing;
    const listener = { heard: (event) => this.#onEvent(event), opened: () => this.#tell("stirred", "") };
    this.#tell = (...event) => signal.aborted || tell(...event);
    this.#iceServers = iceServers;
    this.#seal = new Seal(key, invitation);
    this.#clock = new SiteClock(site);
    this.#relays = new Relays(relays, this.#seal.topic, this.#clock, listener);
    this.#relays.open();
    this.#watchPage(signal);
    queueMicrotask(() => this.#tell("opened", this.#seal.invitation));
  }

  post(texts) {
    const parcels = texts.map(([peer, text]) => [peer, { text, signal: this.#directWays.get(peer)?.signal }]);
    this.#relays.post(this.#seal.wrap(parcels));
  }

  send(peer, text) {
    return this.#directWays.get(peer)?.send(text) ?? false;
  }

  connect(peer) {
    if (!this.#directWays.has(peer)) {
      const heard = (text) => this.#tell("heard", peer, text, true);
      this.#directWays.set(
        peer,
        new DirectWay(this.#iceServers, { heard, changed: () => this.#tell("stirred", peer) }),
      );
    }
    if (peer === HOST) this.#directWays.get(peer).offer();
  }

  disconnect(peer) {
    this.#directWays.get(peer)?.close();
    this.#directWays.delete(peer);
  }

  fault() {
    const fault = this.#relays.fault();
    return fault === "no-relay" && this.#isForbidden ? "forbidden" : fault;
  }

  close() {
    this.#closing.abort();
    setTimeout(() => {
      this.#relays.close();
      for (const way of this.#directWays.values()) way.close();
    }, LAST_WORDS_MS);
  }

  #onEvent({ content, pubkey }) {
    const { peer, parcel } = this.#seal.unwrap(content) ?? {};
    if (!peer) return;
    // A guest sends no parcel until it has heard the host. A host has a new signer each time that it starts.
    const isNew = peer !== HOST || pubkey !== this.#hostsSigner;
    if (peer === HOST) this.#hostsSigner = pubkey;
    if (typeof parcel?.text === "string") this.#tell("heard", peer, parcel.text, false);
    else if (isNew) this.#tell("stirred", peer);

    const way = this.#directWays.get(peer);
    if (parcel?.signal && peer === HOST) way?.takeAnswer(parcel.signal);
    else if (parcel?.signal) way?.takeOffer(parcel.signal);
  }

  // After a sleep or a change of network, sockets are often dead without saying so.
  #watchPage(signal) {
    const on = (type, listener) => addEventListener(type, listener, { signal });
    const reopen = () => {
      this.#clock.set();
      this.#relays.open();
    };
    on("online", reopen);
    on("offline", reopen);
    on("pageshow", ({ persisted }) => persisted && reopen());
    on("visibilitychange", () => {
      if (document.hidden) this.#hiddenAt = Date.now();
      else if (Date.now() - this.#hiddenAt > ASLEEP_MS) reopen();
    });
    on("securitypolicyviolation", ({ blockedURI }) => {
      this.#isForbidden ||= blockedURI.startsWith("ws");
    });
  }
}
