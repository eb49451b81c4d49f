// Modal panels. While one is open the history holds one extra entry, so that Back closes it.
import { values } from "./choices.js";

const open = [];
let hasEntry = false;
let isLeavingEntry = false;

export function openPanel(dialog) {
  if (dialog.open) return;
  open.push(dialog);
  dialog.showModal();
  changed();
}

export function listenToPanels() {
  document.addEventListener("click", ({ target, detail }) => {
    const opener = target.closest("[data-panel]");
    if (opener) openPanel(document.getElementById(opener.dataset.panel));
    // The backdrop counts as the dialog itself. It must not take the second half of the opener's double click.
    else if (target.closest("[data-close]") || (target.matches("dialog") && detail < 2)) {
      target.closest("dialog")?.close();
    }
  });
  document.addEventListener("close", onClosed, true);
  addEventListener("popstate", () => {
    const isPlayersBack = hasEntry && !isLeavingEntry;
    hasEntry = isLeavingEntry = false;
    if (isPlayersBack) open.at(-1)?.close();
    else matchHistory();
  });
}

function onClosed({ target }) {
  if (open.includes(target)) open.splice(open.indexOf(target), 1);
  changed();
}

function changed() {
  matchHistory();
  document.dispatchEvent(new CustomEvent("alkort:panels", { detail: open.length }));
}

function matchHistory() {
  // In an embed, Back belongs to the page around it.
  if (values.embed === "1" || isLeavingEntry || hasEntry === open.length > 0) return;
  if (hasEntry) {
    isLeavingEntry = true;
    history.back();
  } else {
    history.pushState(null, "");
    hasEntry = true;
  }
}
