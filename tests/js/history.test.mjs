import assert from "node:assert/strict";
import { test } from "node:test";
import { PlaceHistory } from "../../static/js/menu/history.js";

const SITE = "https://example.org/?lang=is";

/** A tab's list of entries, with one from another site before ours. */
function tab({ isEmbedded = false, isRevisit = false, entries = [{ href: SITE, state: null }] } = {}) {
  const list = [{ href: "https://elsewhere.example/", state: null }, ...entries];
  let at = list.length - 1;
  const browser = {
    events: [],
    document: { dispatchEvent: ({ type }) => browser.events.push(type) },
    get location() {
      return new URL(list[at].href);
    },
    history: {
      get state() {
        return list[at].state;
      },
      replaceState: (state, _title, href = list[at].href) => (list[at] = { state, href }),
      pushState: (state, _title, href = list[at].href) => list.splice(++at, Infinity, { state, href }),
      go(steps) {
        at += steps;
        if (at > 0) places.onMoved(list[at].state);
      },
    },
  };
  const places = new PlaceHistory(browser, { isRevisit, isEmbedded: () => isEmbedded });
  return { places, browser, entries: () => list.slice(1, at + 1), hasLeft: () => at === 0 };
}

const [MATCH, REVIEW] = [
  ["match", "a"],
  ["review", "match:a", 0],
];

test("Back leaves one place at a time, and then the site", () => {
  const { places, browser, hasLeft } = tab();
  places.write([MATCH, REVIEW]);
  browser.history.go(-1);
  assert.deepEqual(places.stack, [MATCH]);
  browser.history.go(1);
  assert.deepEqual(places.stack, [MATCH, REVIEW]);
  browser.history.go(-2);
  assert.deepEqual([places.stack, hasLeft()], [[], false]);
  browser.history.go(-1);
  assert.ok(hasLeft());
});

test("Back passes over the entries of places that were closed", () => {
  const { places, browser, hasLeft } = tab();
  places.write([MATCH, REVIEW]);
  places.write([]);
  browser.history.go(-1);
  assert.ok(hasLeft());
});

test("a reload has the stack, and an address that is opened anew does not", () => {
  const first = tab();
  first.places.write([MATCH]);
  assert.deepEqual(tab({ entries: first.entries(), isRevisit: true }).places.stack, [MATCH]);
  assert.deepEqual(tab({ entries: first.entries() }).places.stack, []);
});

test("an embed adds no entry, and keeps what its address holds", () => {
  const { places, entries } = tab({ isEmbedded: true, entries: [{ href: `${SITE}#question-1`, state: null }] });
  places.write([MATCH, REVIEW]);
  assert.deepEqual(
    entries().map(({ href }) => href),
    [`${SITE}#question-1`],
  );
});

test("a link that is followed within the page is told to Python, and leaves the address", () => {
  const { places, browser } = tab();
  places.write([MATCH]);
  browser.history.pushState(null, "", `${SITE}#round-1`);
  places.onMoved(null);
  assert.deepEqual([places.fragment, browser.events.at(-1)], ["round-1", "alkort:fragment"]);
  assert.deepEqual([places.stack, browser.location.href], [[MATCH], SITE]);
});
