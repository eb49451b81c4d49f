// Who can read what. An event's content opens with the invitation, which no relay knows. It holds a parcel for
// each peer, which opens only for its two ends. The invitation is the hash of the host's public key, so a guest
// knows the host from anybody else who has the link.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";

/** A guest's name for its one peer. The host names each guest by its public key. */
export const HOST = "host";

const invitationOf = (publicKey) => bytesToHex(sha256(hexToBytes(publicKey)).slice(0, 16));

export class Seal {
  #secretKey;
  #publicKey;
  #tableKey;
  #isHost;
  /** @type {Map<string, {publicKey: string, sharedKey: Uint8Array}>} */
  #peers = new Map();

  /** A host gives its key, and a guest its invitation. */
  constructor(key, invitation) {
    this.#isHost = Boolean(key);
    this.#secretKey = key ? hexToBytes(key) : generateSecretKey();
    this.#publicKey = getPublicKey(this.#secretKey);
    this.invitation = invitation || invitationOf(this.#publicKey);
    this.topic = bytesToHex(sha256(utf8ToBytes(`alkort topic ${this.invitation}`)));
    this.#tableKey = sha256(utf8ToBytes(`alkort key ${this.invitation}`));
  }

  /** An event's content, from pairs of a peer and its parcel. A peer that has not been heard yet is left out. */
  wrap(parcels) {
    const from = this.#publicKey;
    const sealed = {};
    for (const [peer, parcel] of parcels) {
      const known = this.#peers.get(peer);
      if (known) sealed[known.publicKey] = encrypt(JSON.stringify({ ...parcel, from }), known.sharedKey);
    }
    return encrypt(JSON.stringify({ from, sealed }), this.#tableKey);
  }

  /** The peer that an event names as its sender, and its parcel for us if it has one. Only a parcel is proof. */
  unwrap(content) {
    try {
      const { from, sealed } = JSON.parse(decrypt(content, this.#tableKey));
      const isFromHost = invitationOf(from) === this.invitation;
      if (isFromHost === this.#isHost || !/^[0-9a-f]{64}$/.test(from)) return null;
      const peer = isFromHost ? HOST : from;
      if (!this.#peers.has(peer)) {
        this.#peers.set(peer, { publicKey: from, sharedKey: getConversationKey(this.#secretKey, from) });
      }
      if (!sealed[this.#publicKey]) return { peer };
      const parcel = JSON.parse(decrypt(sealed[this.#publicKey], this.#peers.get(peer).sharedKey));
      // Both ends have the same key, so a parcel of our own could be sent back to us.
      return parcel.from === from ? { peer, parcel } : null;
    } catch {
      return null;
    }
  }
}
