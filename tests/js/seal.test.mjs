// What somebody else who has the link can and cannot do.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { HOST, Seal } from "../../static/js/together/seal.js";

const host = new Seal("01".repeat(32), "");
const [anna, other] = [0, 1].map(() => new Seal("", host.invitation));
for (const guest of [anna, other]) guest.unwrap(host.wrap([]));
const [annasName, othersName] = [anna, other].map((guest) => host.unwrap(guest.wrap([])).peer);

const tableKey = createHash("sha256").update(`alkort key ${host.invitation}`).digest();
const opened = (content) => JSON.parse(decrypt(content, tableKey));
const forged = (fields) => encrypt(JSON.stringify(fields), tableKey);
const hostsName = opened(host.wrap([])).from;

test("a key gives the invitation that it gave in every release", () => {
  assert.equal(host.invitation, "ec3925bdbd24aa1cfd002f9ccf52f2bc");
});

test("each guest reads its own parcel, and no other", () => {
  const content = host.wrap([[annasName, { text: "KD" }]]);
  assert.equal(anna.unwrap(content).parcel.text, "KD");
  assert.deepEqual(other.unwrap(content), { peer: HOST });
  const { sealed } = opened(content);
  assert.equal(other.unwrap(forged({ from: hostsName, sealed: { [othersName]: sealed[annasName] } })), null);
  assert.equal(new Seal("", "0".repeat(32)).unwrap(content), null);
});

test("nobody can pose as the host", () => {
  const impostor = new Seal("02".repeat(32), host.invitation);
  impostor.unwrap(anna.wrap([]));
  const content = impostor.wrap([[annasName, { text: "KD" }]]);
  assert.ok(opened(content).sealed[annasName]);
  assert.equal(anna.unwrap(content), null);
  assert.equal(anna.unwrap(forged({ ...opened(content), from: hostsName })), null);
});

test("nobody can pose as another guest, not even with the host's own words", () => {
  const call = other.wrap([[HOST, { text: "leave" }]]);
  assert.equal(host.unwrap(call).peer, othersName);
  assert.equal(host.unwrap(forged({ ...opened(call), from: annasName })), null);
  const { sealed } = opened(host.wrap([[annasName, { text: "KD" }]]));
  assert.equal(host.unwrap(forged({ from: annasName, sealed: { [hostsName]: sealed[annasName] } })), null);
});

test("what is malformed is dropped", () => {
  const contents = ["", "AAAA", ...[null, [], { from: 1 }, { from: "00".repeat(32) }, { from: annasName }].map(forged)];
  for (const content of contents) assert.equal(host.unwrap(content), null);
});
