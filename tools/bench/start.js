// Runs before the page's own scripts: presses Play as soon as it can, and notes when the page is ready.
// For the game that is when the player's hand is in the page.
globalThis.readyAt = new Promise((resolve) => {
  addEventListener("DOMContentLoaded", () => document.querySelector('[data-action="start"]')?.click());
  const observer = new MutationObserver(() => {
    if (!document.querySelector('body[data-state="ready"], button[data-move]')) return;
    observer.disconnect();
    resolve(performance.mark("ready").startTime);
  });
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-state", "data-move"] });
});
