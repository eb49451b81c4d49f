// The Nostr relays, as one place to post to and hear from. A relay is believed only once it has accepted an event.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { finalizeEvent, generateSecretKey, verifyEvent } from "nostr-tools/pure";

const KIND = 24455; // From 20000 to 29999, relays pass an event on and do not keep it.
const OPENING_MS = 8000;
const REST_AFTER_REFUSAL_MS = 60_000;
const RETRY_MS = { first: 500, alone: 4000, longest: 120_000 };
const EVENTS_REMEMBERED = 256;

const LOST = /^(publish timed out|relay connection|Tried to send)/; // The library's words. Any others are a relay's.
const WRONG_TIME = /created_at|timestamp|expired|future|too (old|late|early)/i;

/** One relay, kept open. `state` is "down", "open", "accepting" or "refusing". */
class Relay {
  state = "down";
  reason = "";
  refusedAt = 0;
  socket;
  #topic;
  #pool;
  #failures = 0;
  #retry;

  constructor(url, topic, pool) {
    this.url = url;
    this.#topic = topic;
    this.#pool = pool;
  }

  async open() {
    this.close();
    const socket = new AbstractRelay(this.url, { verifyEvent });
    this.socket = socket;
    try {
      await socket.connect({ timeout: OPENING_MS });
    } catch (error) {
      return this.#fail(socket, "down", String(error));
    }
    if (socket !== this.socket) return;
    // The filter names no time, so it does not matter whose clock is wrong.
    socket.subscribe([{ kinds: [KIND], "#t": [this.#topic], limit: 0 }], {
      alreadyHaveEvent: (id) => this.#pool.has(id),
      onevent: (event) => this.#pool.onEvent(event),
      onclose: (reason) => this.#fail(socket, LOST.test(reason) ? "down" : "refusing", reason),
    });
    this.state = "open";
    this.#pool.onOpen(this);
  }

  async publish(event) {
    const socket = this.socket;
    try {
      await socket.publish(event);
      if (socket !== this.socket) return;
      [this.state, this.reason, this.refusedAt, this.#failures] = ["accepting", "", 0, 0];
    } catch ({ message }) {
      // A dead socket often stays open, and only the silence gives it away.
      if (LOST.test(message)) return this.#fail(socket, "down", message);
      if (socket !== this.socket) return;
      [this.state, this.reason, this.refusedAt] = ["refusing", message, Date.now()];
      this.#pool.onTrouble();
    }
  }

  close() {
    const socket = this.socket;
    [this.socket, this.state] = [undefined, "down"];
    clearTimeout(this.#retry);
    socket?.close();
  }

  #fail(socket, state, reason) {
    if (socket !== this.socket) return;
    this.close();
    [this.state, this.reason] = [state, reason];
    const longest = this.#pool.connected().length ? RETRY_MS.longest : RETRY_MS.alone;
    this.#retry = setTimeout(() => this.open(), Math.min(RETRY_MS.first * 2 ** this.#failures++, longest));
    this.#pool.onTrouble();
  }
}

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
    this.all = urls.map((url) => new Relay(url, topic, this));
  }

  connected() {
    return this.all.filter((relay) => relay.socket?.connected);
  }

  async post(content) {
    const created_at = Math.floor((await this.#clock.now()) / 1000);
    this.#latest = finalizeEvent({ kind: KIND, created_at, tags: [["t", this.#topic]], content }, this.#signingKey);
    this.#remember(this.#latest.id);
    const open = this.connected();
    const willing = open.filter(({ refusedAt }) => Math.abs(Date.now() - refusedAt) > REST_AFTER_REFUSAL_MS);
    await Promise.all((willing.length ? willing : open).map((relay) => relay.publish(this.#latest)));
  }

  /** Why no relay takes our events, or nothing if one does. */
  fault() {
    if (this.all.some(({ state }) => state === "accepting")) return "";
    const refusing = this.all.filter(({ state }) => state === "refusing");
    if (refusing.length) return refusing.some(({ reason }) => WRONG_TIME.test(reason)) ? "wrong-clock" : "refused";
    return this.#clock.isSiteReached ? "no-relay" : "offline";
  }

  /** Afresh, if they are open already. */
  open() {
    for (const relay of this.all) relay.open();
  }

  close() {
    for (const relay of this.all) relay.close();
  }

  has(id) {
    return this.#seen.has(id);
  }

  onEvent(event) {
    this.#remember(event.id);
    this.#listener.heard(event);
  }

  onOpen(relay) {
    if (this.connected().length === 1) this.#listener.opened();
    else if (this.#latest) relay.publish(this.#latest);
  }

  onTrouble() {
    if (this.fault()) this.#clock.set();
  }

  #remember(id) {
    this.#seen.add(id);
    if (this.#seen.size > EVENTS_REMEMBERED) this.#seen.delete(this.#seen.values().next().value);
  }
}
