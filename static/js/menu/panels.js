// The panels in the static page, which need no Python. Each shows while it is the last of the places.
import { on } from "./page.js";

const panels = document.querySelectorAll("dialog");

/** `places` is the PlaceHistory. */
export function listenToPanels(places) {
  const isOnTop = ({ id }) => String(places.stack.at(-1)) === `panel,${id}`;
  const showPanels = () => {
    for (const panel of panels) if (panel.open && !isOnTop(panel)) panel.close();
    for (const panel of panels) if (!panel.open && isOnTop(panel)) panel.showModal();
  };
  on("click", (target) => {
    const opener = target.closest("button[data-panel]");
    if (opener) places.goTo([...places.stack, ["panel", opener.getAttribute("data-panel")]]);
    // The backdrop counts as the dialog itself.
    else if (target.closest("[data-close]") || target.matches("dialog")) target.closest("dialog")?.close();
  });
  for (const panel of panels) {
    panel.addEventListener("close", () => !panel.open && isOnTop(panel) && places.goTo(places.stack.slice(0, -1)));
  }
  document.addEventListener("alkort:history", showPanels);
  showPanels();
}
