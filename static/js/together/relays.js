// The Nostr relays, as one place to post to and hear from. A relay is believed only once it has accepted an event.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { finalizeEvent, generateSecretKey, verifyEvent } from "nostr-tools/pure";

const KIND = 24455; // From 20000 to 29999, relays pass an event on and do not keep it.
const OPENING_MS = 8000;
const REST_AFTER_REFUSAL_MS = 60_000;
const RETRY_MS = { first: 500, withNoneOpen: 4000, longest: 120_000 };
const EVENTS_REMEMBERED = 256;

const LOST = /^(publish timed out|relay connection|Tried to send)/; // The library's words. Any others are a relay's.
const WRONG_TIME = /created_at|timestamp|expired|future|too (old|late|early)/i;

export class Relays {
  // Events are signed with a key of their own: from the host's, a relay could work out the invitation.
  #signingKey = generateSecretKey();
  #seen = new Set();
  #latest;
  #topic;
  #clock;
  #listener;

  /** `listener.heard(event)` is given each event once. `listener.opened()` says that events may have been missed. */
  constructor(urls, topic, clock, listener) {
    this.#topic = topic;
    this.#clock = clock;
    this.#listener = listener;
    /** A relay's `state` is "down", "open", "accepting" or "refusing". */
    this.all = urls.map((url) => ({ url, state: "down", reason: "", refusedAt: 0, failures: 0 }));
  }

  /** Afresh, if they are open already. */
  open() {
    for (const relay of this.all) this.#open(relay);
  }

  close() {
    this.all.forEach(hangUp);
  }

  connected() {
    return this.all.filter((relay) => relay.socket?.connected);
  }

  async post(content) {
    const created_at = Math.floor((await this.#clock.now()) / 1000);
    this.#latest = finalizeEvent({ kind: KIND, created_at, tags: [["t", this.#topic]], content }, this.#signingKey);
    this.#remember(this.#latest);
    const willing = this.connected().filter(
      ({ refusedAt }) => Math.abs(Date.now() - refusedAt) > REST_AFTER_REFUSAL_MS,
    );
    for (const relay of willing.length ? willing : this.connected()) this.#publish(relay);
  }

  /** Why no relay takes our events, or nothing if one does. */
  fault() {
    if (this.all.some(({ state }) => state === "accepting")) return "";
    const refusing = this.all.filter(({ state }) => state === "refusing");
    if (refusing.length) return refusing.some(({ reason }) => WRONG_TIME.test(reason)) ? "wrong-clock" : "refused";
    return this.#clock.isSiteReached ? "no-relay" : "offline";
  }

  async #open(relay) {
    hangUp(relay);
    const socket = new AbstractRelay(relay.url, { verifyEvent });
    relay.socket = socket;
    await socket.connect({ timeout: OPENING_MS }).catch((error) => this.#fail(relay, socket, "down", String(error)));
    if (socket !== relay.socket) return;
    // The filter names no time, so it does not matter whose clock is wrong.
    socket.subscribe([{ kinds: [KIND], "#t": [this.#topic], limit: 0 }], {
      alreadyHaveEvent: (id) => this.#seen.has(id),
      onevent: (event) => this.#listener.heard(this.#remember(event)),
      onclose: (reason) => this.#fail(relay, socket, LOST.test(reason) ? "down" : "refusing", reason),
    });
    relay.state = "open";
    if (this.connected().length === 1) this.#listener.opened();
    else if (this.#latest) this.#publish(relay);
  }

  async #publish(relay) {
    const { socket } = relay;
    try {
      await socket.publish(this.#latest);
      Object.assign(relay, { state: "accepting", reason: "", refusedAt: 0, failures: 0 });
    } catch ({ message }) {
      // A dead socket often stays open, and only the silence gives it away.
      if (LOST.test(message) || socket !== relay.socket) return this.#fail(relay, socket, "down", message);
      Object.assign(relay, { state: "refusing", reason: message, refusedAt: Date.now() });
      if (this.fault()) this.#clock.set();
    }
  }

  #fail(relay, socket, state, reason) {
    if (socket !== relay.socket) return;
    hangUp(relay);
    const longest = this.connected().length ? RETRY_MS.longest : RETRY_MS.withNoneOpen;
    const retry = setTimeout(() => this.#open(relay), Math.min(RETRY_MS.first * 2 ** relay.failures++, longest));
    Object.assign(relay, { state, reason, retry });
    if (this.fault()) this.#clock.set();
  }

  #remember(event) {
    this.#seen.add(event.id);
    if (this.#seen.size > EVENTS_REMEMBERED) this.#seen.delete(this.#seen.values().next().value);
    return event;
  }
}

function hangUp(relay) {
  const { socket, retry } = relay;
  Object.assign(relay, { socket: undefined, state: "down" });
  clearTimeout(retry);
  socket?.openSubs.clear(); // Or the library would write to the socket after closing it.
  socket?.close();
}
