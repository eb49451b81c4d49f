// The stack of places over the menu, kept in the browser's history. alkort/app/shell/routes.py says what a place is.
//
// Each place has an entry, so that Back leaves one at a time. Closing a place only rewrites the current entry:
// stepping back would cancel any navigation that begins meanwhile. The entry is then spare, and Back passes over it.
import { values } from "./choices.js";

// An address that is opened anew starts from the menu, though the browser may hand it the old entry's state.
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
/** @type {(string | number)[][]} */
let stack = (navigation?.type !== "navigate" && history.state?.stack) || [];
/** How many of our entries lie before this one. It is never less than the number of places. */
let position = history.state?.position ?? 0;
let lastFragment = location.hash.slice(1);

export const places = () => stack;
/** What followed the # when the page was opened, or a link in it was last followed. */
export const fragment = () => lastFragment;

export function writePlaces(wanted, shownFragment = "") {
  const address = location.href.split("#")[0];
  // In an embed, Back belongs to the page around it.
  while (position < wanted.length && values.embed !== "1") {
    history.replaceState({ position, stack: wanted.slice(0, position) }, "", address);
    history.pushState({ position: ++position }, "");
  }
  stack = wanted;
  // An embed's address says what it holds, whatever it shows.
  const ending = values.embed === "1" ? lastFragment : shownFragment;
  history.replaceState({ position, stack }, "", ending ? `${address}#${ending}` : address);
  document.dispatchEvent(new Event("alkort:history"));
}

/** Go to other places, and have Python follow if it is up. */
export function goTo(wanted) {
  writePlaces(wanted);
  document.dispatchEvent(new Event("alkort:places"));
}

export function listenToHistory() {
  addEventListener("popstate", ({ state }) => {
    if (!state?.stack) {
      // An entry that is not ours is a link, followed within the page.
      lastFragment = location.hash.slice(1);
      position += 1;
      writePlaces(stack);
      document.dispatchEvent(new Event("alkort:fragment"));
      return;
    }
    const stepsBack = position - state.position;
    const left = stack.length - stepsBack;
    position = state.position;
    goTo(stepsBack > 0 ? stack.slice(0, Math.max(left, 0)) : state.stack);
    if (left < 0) history.go(-position || -1);
  });
}
