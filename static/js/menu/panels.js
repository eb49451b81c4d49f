// Modal panels, which Back closes.
import { setCover } from "./back.js";

const open = [];

export function openPanel(dialog) {
  if (dialog.open) return;
  open.push(dialog);
  dialog.showModal();
  changed();
}

export function closeTopPanel() {
  open.at(-1).close();
}

export function listenToPanels() {
  document.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-panel]");
    if (opener) openPanel(document.getElementById(opener.dataset.panel));
    // The backdrop counts as the dialog itself.
    else if (target.closest("[data-close]") || target.matches("dialog")) target.closest("dialog")?.close();
  });
  document.addEventListener("close", onClosed, true);
}

function onClosed({ target }) {
  if (open.includes(target)) open.splice(open.indexOf(target), 1);
  changed();
}

function changed() {
  setCover("panel", open.length > 0);
  document.dispatchEvent(new CustomEvent("alkort:panels", { detail: open.length }));
}
