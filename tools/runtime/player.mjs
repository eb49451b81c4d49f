// A player for the rehearsal: plays through the page's hooks, and tries every control at the table on the way.
import { setImmediate as nextTask } from "node:timers/promises";

// Counted in tasks rather than in seconds, so that a busy machine gets the same profile.
const PATIENCE = 200_000;
const GLANCE = 10;

const state = () => document.body.dataset.state;
const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => !one.closest("[hidden]"));
const enabled = (selector) => shown(`${selector}:not([aria-disabled="true"])`);

async function until(isSo) {
  for (let tasks = 0; !isSo(); tasks++) {
    if (state() === "error" || tasks > PATIENCE) {
      throw new Error(`The page stayed in ${state()}: ${shown("#failure p, #stage").map((one) => one.textContent)}`);
    }
    await nextTask();
  }
}

export const waitFor = (wanted) => until(() => state() === wanted);

async function glance() {
  for (let task = 0; task < GLANCE; task++) await nextTask();
}

async function press(button) {
  button?.click();
  await glance();
}

/** From the menu to the table, with these choices. An unfinished match is given up. */
export async function begin(choices) {
  for (const [name, value] of Object.entries(choices)) alkort.choose(name, value);
  await press(shown('[data-action="start"]')[0]);
  await press(shown('[data-action="confirm"]')[0]);
}

/** Make up to `moves` moves at random, and go on from one round to the next. */
export async function play(moves, random) {
  const isNeeded = () => !["loading", "menu", "waiting", "error"].includes(state());
  for (let made = 0; made < moves; made++) {
    await until(isNeeded);
    if (state() === "match-over") return;
    const offered = enabled(':is(button[data-move], [data-action="continue"])');
    await press(offered[random(offered.length)]);
  }
}

/** Press each control, and close what it opens. Some wait for the late files, and so add nothing to the profile. */
export async function fidget() {
  await waitFor("your-turn");
  for (const key of ["ArrowLeft", "ArrowRight", "?"]) {
    shown("button[data-move]")[0].dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await closePanels();
  }
  for (const across of [20, 20.5]) drag(shown("button[data-move]")[0], across);
  for (const { dataset } of enabled("#stage [data-action]")) {
    await press(enabled(`#stage [data-action="${dataset.action}"]`)[0]);
    await closePanels();
  }
}

/** Sideways, so that the card stays in the hand. A whole number reaches Python as an int, and a finger's as a float. */
function drag(card, across) {
  for (const [step, kind] of ["pointerdown", "pointermove", "pointerup"].entries()) {
    const clientX = across * step;
    card.dispatchEvent(new PointerEvent(kind, { clientX, clientY: -clientX / 5, isPrimary: true, bubbles: true }));
  }
}

async function closePanels() {
  await glance();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  await glance();
}

export async function leave() {
  alkort.places.goTo([]);
  await waitFor("menu");
}

export async function resume() {
  await press(shown('[data-action="resume"]')[0]);
}
