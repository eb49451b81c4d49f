import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { isTouched, listenToTaps } from "../../static/js/menu/taps.js";

const listeners = [];
const dataset = {};
let underThePoint;
let now = 0;

globalThis.addEventListener = (type, listener) => listeners.push({ type, listener });
globalThis.document = { documentElement: { dataset }, elementFromPoint: () => underThePoint };
listenToTaps();
const wasTouchedAtFirst = isTouched();

function control({ once = false, field = false } = {}) {
  const element = { matches: () => once, closest: (kinds) => (kinds.includes("input") === field ? element : null) };
  return element;
}
const cloth = { closest: () => null };

/** Returns whether the event gets through. */
function send(type, fields) {
  let getsThrough = true;
  const event = { timeStamp: now, preventDefault: () => (getsThrough = false), stopPropagation() {}, ...fields };
  for (const each of listeners) if (each.type === type) each.listener(event);
  return getsThrough;
}

function press(target, { by = "touch", after = 200, x = 100, clicks = 1, atFirstPoint = target } = {}) {
  now += after;
  underThePoint = atFirstPoint;
  if (by !== "key") send("pointerdown", { pointerType: by });
  return send("click", { target, detail: by === "key" ? 0 : clicks, clientX: x, clientY: 100 });
}

beforeEach(() => {
  now += 10_000;
  dataset.pace = "normal";
});

test("the page counts as touched from the first press", () => {
  press(control());
  assert.deepEqual([wasTouchedAtFirst, isTouched()], [false, true]);
});

test("a burst of taps does not reach what came up under the finger, and a later tap does", () => {
  const card = control();
  press(control());
  assert.deepEqual(
    [200, 400, 400, 600].map((after) => press(card, { after })),
    [false, false, false, true],
  );
});

test("nor does a tap that the browser snaps to a card nearby", () => {
  press(control());
  assert.equal(press(control(), { x: 104, atFirstPoint: cloth }), false);
});

test("quick taps on neighbours, or far apart, are all meant", () => {
  const first = control();
  press(first);
  assert.equal(press(control(), { x: 120, atFirstPoint: first }), true);
  assert.equal(press(control(), { x: 200, atFirstPoint: cloth }), true);
});

test("a second tap on the same control counts, unless that takes one press only", () => {
  for (const by of ["touch", "key"]) {
    const [card, undo] = [control(), control({ once: true })];
    assert.deepEqual([press(card, { by, after: 900 }), press(card, { by })], [true, true]);
    assert.deepEqual(
      [900, 200, 900].map((after) => press(undo, { by, after })),
      [true, false, true],
    );
  }
});

test("a mouse's double click is the system's to recognise", () => {
  press(control(), { by: "mouse" });
  assert.equal(press(control(), { by: "mouse", clicks: 2, after: 700 }), false);
  assert.equal(press(control(), { by: "mouse", clicks: 1, after: 50 }), true);
});

test("at the instant pace a burst does not prolong itself", () => {
  dataset.pace = "instant";
  const card = control();
  press(control());
  assert.deepEqual(
    [300, 300].map((after) => press(card, { after })),
    [false, true],
  );
});

test("a held Enter presses once, and only a key outside a field shows that there is a keyboard", () => {
  send("keydown", { target: control({ field: true }), key: "a" });
  assert.equal(dataset.keyboard, undefined);
  const enter = (repeat) => send("keydown", { target: control(), key: "Enter", repeat });
  assert.deepEqual([enter(false), enter(true), dataset.keyboard], [true, false, ""]);
});
