// Runs before the page's own scripts: presses Play as soon as it can, and notes two moments.
// `ready` is when the player's hand is in the page, and `turn` when they may play. For the stock page both are one.
const when = (mark, selector) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`body[data-state="ready"], ${selector}`)) return;
      observer.disconnect();
      resolve(performance.mark(mark).startTime);
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-state", "data-move"] });
  });

globalThis.readyAt = when("ready", "button[data-move]");
globalThis.turnAt = when("turn", 'body[data-state="your-turn"]');
addEventListener("DOMContentLoaded", () => document.querySelector('[data-action="start"]')?.click());
