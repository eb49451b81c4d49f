// One device's line to a table, over Trystero. alkort/together/network.py says what is asked of it.
import { iceServers, relays } from "alkort:together";
import { getRelaySockets, joinRoom, pauseRelayReconnection, resumeRelayReconnection } from "trystero";
import { invitationOf, isProof, prove } from "./proof.js";

const MAX_BYTES = 4096;
const ASLEEP_MS = 10_000;

const sockets = () => Object.values(getRelaySockets());

// Trystero would hand back a room that is still being left, so each step waits for the one before.
let steps = Promise.resolve();
let isForbidden = !(window.crypto.subtle && window.RTCPeerConnection);

addEventListener("securitypolicyviolation", ({ blockedURI }) => {
  isForbidden ||= blockedURI.startsWith("ws");
});

export class Line {
  #key;
  #invitation;
  #tell;
  #room;
  #messages;
  #hiddenAt = Date.now();
  #wakeLock;
  #closing = new AbortController();
  /** @type {Set<RTCPeerConnection>} Those that have been tried since the host was last met, and never came up. */
  #unconnected = new Set();

  /** A host gives its key, and a guest its invitation. `tell(event, ...arguments)` calls the listener. */
  constructor(key, invitation, tell) {
    this.#key = key;
    this.#invitation = invitation;
    this.#tell = (...event) => this.#closing.signal.aborted || tell(...event);
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal: this.#closing.signal });
    this.#keepAwake();
    this.#step(async () => {
      this.#invitation ||= await invitationOf(key);
      this.#tell("opened", this.#invitation);
      this.#enter();
    });
  }

  send(peer, text) {
    // A message that cannot go is as good as lost, and the next one mends that.
    if (this.#room?.getPeers()[peer]) this.#messages.send(text, { target: peer }).catch(() => {});
  }

  fault() {
    if (!sockets().some((socket) => socket.readyState === WebSocket.OPEN)) {
      if (isForbidden) return "forbidden";
      return navigator.onLine ? "no-relay" : "offline";
    }
    return this.#unconnected.size ? "no-route" : "";
  }

  redial() {
    this.#step(async () => {
      await this.#room?.leave();
      this.#enter();
    });
  }

  close() {
    this.#closing.abort();
    this.#wakeLock?.release();
    this.#step(async () => {
      await this.#room?.leave();
      pauseRelayReconnection();
      for (const socket of sockets()) socket.close();
    });
  }

  // What throws here is a browser, a frame or an extension that denies WebRTC, cryptography or a socket.
  #step(work) {
    steps = steps.then(work).catch((error) => {
      console.warn(error);
      isForbidden = true;
    });
  }

  #enter() {
    if (this.#closing.signal.aborted) return;
    new RTCPeerConnection().close();
    resumeRelayReconnection();
    const config = {
      appId: "alkort",
      password: this.#invitation,
      relayConfig: { urls: relays },
      rtcConfig: { iceServers },
      rtcPolyfill: watchedConnection(this.#unconnected),
      maxReceiveBytes: 16 * MAX_BYTES,
    };
    const room = joinRoom(config, this.#invitation);
    const onReceive = ({ byteLength }) => byteLength <= MAX_BYTES;
    const [messages, proofs] = ["message", "proof"].map((name) => room.makeAction(name, { onReceive }));
    const tried = new Set();
    messages.onMessage = (text, { peerId }) => {
      if (typeof text === "string") this.#tell("heard", peerId, text);
    };
    proofs.onMessage = async (text, { peerId }) => {
      const connection = room.getPeers()[peerId];
      if (this.#key || typeof text !== "string" || !connection || tried.has(peerId)) return;
      tried.add(peerId);
      if (await isProof(text, this.#invitation, connection)) {
        this.#unconnected.clear();
        this.#tell("met", peerId);
      }
    };
    room.onPeerJoin = async (peerId) => {
      if (this.#key) proofs.send(await prove(this.#key, room.getPeers()[peerId]), { target: peerId }).catch(() => {});
    };
    room.onPeerLeave = (peerId) => {
      tried.delete(peerId);
      this.#tell("lost", peerId);
    };
    this.#room = room;
    this.#messages = messages;
  }

  // A phone that has slept often holds sockets that are dead without saying so. Closed ones are opened afresh.
  #onVisibility() {
    if (document.hidden) {
      this.#hiddenAt = Date.now();
      return;
    }
    if (Date.now() - this.#hiddenAt > ASLEEP_MS) for (const socket of sockets()) socket.close();
    this.#keepAwake();
  }

  // If the host's screen locks, the table stops for everybody.
  async #keepAwake() {
    if (!this.#key) return;
    this.#wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (this.#closing.signal.aborted) this.#wakeLock?.release();
  }
}

// Trystero takes 23 seconds to report that two networks cannot connect, which is too long to leave unexplained.
function watchedConnection(unconnected) {
  return class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      this.addEventListener("signalingstatechange", () => {
        if (this.remoteDescription && ["new", "connecting"].includes(this.connectionState)) unconnected.add(this);
      });
      this.addEventListener("connectionstatechange", () => {
        if (this.connectionState === "connected") unconnected.delete(this);
      });
    }
  };
}
