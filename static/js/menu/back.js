// While a panel or the table covers the menu, the history holds one extra entry, so that Back uncovers it.
import { values } from "./choices.js";

const MENU = "alkort-menu";
const COVER = "alkort-cover";

const covers = { panel: false, table: false };
let isLeavingEntry = false;

const hasEntry = () => history.state === COVER;
const isCovered = () => covers.panel || covers.table;
// In an embed, Back belongs to the page around it.
const ownsHistory = () => values.embed !== "1";

/** Say whether a "panel", or the "table", is now over the menu. */
export function setCover(name, isUp) {
  const wasCovered = isCovered();
  covers[name] = isUp;
  // After a reload the entry may be there with no cover yet. It is left for the one that is on its way.
  if (wasCovered || isUp) matchHistory();
}

/** `onBack(name)` gets the topmost cover when the player goes back. */
export function listenToBack(onBack) {
  addEventListener("popstate", () => {
    if (isLeavingEntry) {
      isLeavingEntry = false;
      matchHistory();
    } else if (isCovered() && ownsHistory()) {
      // An entry that is not ours is a link, followed within the page.
      if (history.state === null) history.replaceState(COVER, "");
      else onBack(covers.panel ? "panel" : "table");
    }
  });
}

function matchHistory() {
  if (!ownsHistory() || isLeavingEntry) return;
  if (!hasEntry() && isCovered()) {
    history.replaceState(MENU, "");
    history.pushState(COVER, "");
  } else if (hasEntry() && !isCovered()) {
    isLeavingEntry = true;
    history.back();
  } else if (hasEntry() && !covers.panel) {
    // A shared link is in the address only while its panel is open.
    history.replaceState(COVER, "", location.pathname + location.search);
  }
}
