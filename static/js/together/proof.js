// Everybody with the link can enter the room, so a guest must know the host before it tells its seat's token.
// An invitation is the hash of the host's public key, and the host signs each connection's certificates.
import { etc, schnorr } from "@noble/secp256k1";

const { bytesToHex, hexToBytes } = etc;

export const invitationOf = (key) => nameOf(schnorr.getPublicKey(hexToBytes(key)));

export async function prove(key, { localDescription, remoteDescription }) {
  const signature = await schnorr.signAsync(certificates(localDescription, remoteDescription), hexToBytes(key));
  return [schnorr.getPublicKey(hexToBytes(key)), signature].map(bytesToHex).join(" ");
}

export async function isProof(text, invitation, { localDescription, remoteDescription }) {
  if (!/^[0-9a-f]{64} [0-9a-f]{128}$/.test(text)) return false;
  const [publicKey, signature] = text.split(" ").map(hexToBytes);
  const signed = certificates(remoteDescription, localDescription);
  return (await nameOf(publicKey)) === invitation && schnorr.verifyAsync(signature, signed, publicKey);
}

async function nameOf(publicKey) {
  return bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", publicKey), 0, 16));
}

// A proof that is passed on from another connection names the wrong ones.
function certificates(hosts, guests) {
  const prints = ({ sdp }) => [...new Set(sdp.toLowerCase().match(/^a=fingerprint:.*/gm))].sort();
  return new TextEncoder().encode(JSON.stringify([hosts, guests].map(prints)));
}
