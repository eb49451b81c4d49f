import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { figuresOn, today } from "../../static/js/menu/summary.js";

const text = readFileSync(new URL("../fixtures/summary-1.json", import.meta.url), "utf8");
const DAY = 20812;

test("the tick, the streak and the mistakes follow the date without Python", () => {
  const on = (day) => {
    const { played, streak, due } = figuresOn(day, text, "4", 1);
    return [played, streak, due];
  };
  assert.deepEqual([DAY, DAY + 1, DAY + 2, DAY + 400].map(on), [
    [true, 3, 0],
    [false, 3, 2],
    [false, 0, 2],
    [false, 0, 2],
  ]);
});

test("each number of players has its own ladder and rating", () => {
  assert.deepEqual([figuresOn(DAY, text, "4", 1).next, figuresOn(DAY, text, "2", 1).rating], ["club", null]);
});

test("a summary that is missing, damaged or of another version shows nothing", () => {
  for (const bad of [null, "", "{", "{}", text.replace('"version":1', '"version":2')]) {
    assert.equal(figuresOn(DAY, bad, "4", 1), null);
  }
});

test("the day turns at the player's midnight", () => {
  assert.deepEqual([today(new Date(2026, 11, 24, 23, 59)), today(new Date(2026, 11, 25))], [DAY - 1, DAY]);
});
