// The panels in the static page, which need no Python. Each shows while it is the last of the places.
import { goTo, places } from "./history.js";
import { on } from "./page.js";

const panels = document.querySelectorAll("dialog");
const isOnTop = ({ id }) => String(places().at(-1)) === `panel,${id}`;

function showPanels() {
  for (const panel of panels) if (panel.open && !isOnTop(panel)) panel.close();
  for (const panel of panels) if (!panel.open && isOnTop(panel)) panel.showModal();
}

export function listenToPanels() {
  on("click", (target) => {
    const opener = target.closest("button[data-panel]");
    if (opener) goTo([...places(), ["panel", opener.getAttribute("data-panel")]]);
    // The backdrop counts as the dialog itself.
    else if (target.closest("[data-close]") || target.matches("dialog")) target.closest("dialog")?.close();
  });
  for (const panel of panels) {
    panel.addEventListener("close", () => !panel.open && isOnTop(panel) && goTo(places().slice(0, -1)));
  }
  document.addEventListener("alkort:history", showPanels);
  showPanels();
}
