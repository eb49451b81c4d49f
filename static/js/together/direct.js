// The direct way to one peer, over WebRTC. The guest makes an offer and the host answers it. Each puts its
// `signal` in every parcel until it has done its work, so that a lost one costs nothing.
const GATHERING_MS = 2000;
const RETRY_MS = { first: 15_000, longest: 120_000 };

export class DirectWay {
  /** @type {{attempt: number, sdp: string} | undefined} */
  signal;
  #iceServers;
  #listener;
  #connection;
  #channel;
  #attempt = 0;
  #failures = 0;
  #nextTryAt = 0;

  /** `listener.heard(text)` is given each message. `listener.changed()` asks for a parcel to go out. */
  constructor(iceServers, listener) {
    this.#iceServers = iceServers;
    this.#listener = listener;
  }

  /** Whether it could go. */
  send(text) {
    const isOpen = this.#channel?.readyState === "open";
    if (isOpen) this.#channel.send(text);
    return isOpen;
  }

  /** A guest calls this for as long as the way is not working. It tries less and less often. */
  offer() {
    if (performance.now() < this.#nextTryAt) return;
    this.#nextTryAt = performance.now() + Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
    this.#begin(Math.random());
  }

  takeOffer({ attempt, sdp }) {
    if (attempt !== this.#attempt) this.#begin(attempt, sdp);
  }

  takeAnswer({ attempt, sdp }) {
    if (attempt !== this.signal?.attempt) return;
    this.signal = undefined;
    this.#connection.setRemoteDescription({ type: "answer", sdp }).catch(console.warn);
  }

  close() {
    this.#connection?.close();
    this.#connection = this.#channel = this.signal = undefined;
  }

  async #begin(attempt, offer) {
    const canWait = offer && this.#attempt; // The host's events are too scarce to spend on a second try.
    this.close();
    this.#attempt = attempt;
    try {
      const connection = this.#connect();
      if (offer) await connection.setRemoteDescription({ type: "offer", sdp: offer });
      await connection.setLocalDescription();
      // All its addresses go in one signal, since relays allow so few events.
      await new Promise((resolve) => {
        connection.onicegatheringstatechange = () => connection.iceGatheringState === "complete" && resolve(true);
        setTimeout(resolve, GATHERING_MS);
      });
      if (connection !== this.#connection) return;
      this.signal = { attempt, sdp: connection.localDescription.sdp };
      if (!canWait) this.#listener.changed();
    } catch (error) {
      console.warn(error); // WebRTC is switched off, or the offer is bad. The relays carry on.
    }
  }

  #connect() {
    const connection = new RTCPeerConnection({ iceServers: this.#iceServers });
    const channel = connection.createDataChannel("alkort", { negotiated: true, id: 0 });
    channel.onmessage = ({ data }) => typeof data === "string" && this.#listener.heard(data);
    channel.onopen = () => {
      [this.signal, this.#failures] = [undefined, 0];
      this.#listener.changed();
    };
    channel.onclose = () => channel === this.#channel && this.#listener.changed();
    [this.#connection, this.#channel] = [connection, channel];
    return connection;
  }
}
