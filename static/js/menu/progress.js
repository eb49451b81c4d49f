// What the player has reached, in the menu. alkort/app/progress/summary.py works it out and stores it.
import { stored } from "alkort:menu";
import { storedText, values } from "./choices.js";
import { find, template } from "./page.js";
import { figuresOn, today } from "./summary.js";

const LOOK_AT_DATE_MS = 20_000;

let summary = storedText(stored.summaryKey);
let shown = "";

export function showProgress(text = summary) {
  summary = text;
  const figures = values.embed === "0" && figuresOn(today(), summary, values.players, stored.summaryVersion);
  const wanted = JSON.stringify([figures, values.lang]);
  if (wanted === shown) return;
  shown = wanted;
  find("[data-progress]")?.remove();
  find("#menu").classList.toggle("returning", Boolean(figures));
  if (!figures) return;
  const card = /** @type {HTMLElement} */ (template("progress").firstElementChild.cloneNode(true));
  for (const part of card.querySelectorAll("[data-only]")) {
    const [name, value] = part.getAttribute("data-only").split("=");
    if (value ? String(figures[name]) !== value : !figures[name]) part.remove();
  }
  for (const part of card.querySelectorAll("[data-figure]"))
    part.textContent = figures[part.getAttribute("data-figure")];
  find("#progress").after(card);
}

/** Follow other tabs and the date, and tell Python of a new day. A sleeping phone runs no timer, so it looks. */
export function keepProgressFresh() {
  addEventListener("storage", ({ key }) => [null, stored.summaryKey].includes(key) && showProgress(storedText(key)));
  let day = today();
  const look = () => {
    if (day === today()) return;
    day = today();
    showProgress();
    document.dispatchEvent(new Event("alkort:day"));
  };
  setInterval(look, LOOK_AT_DATE_MS);
  for (const event of ["visibilitychange", "focus"]) addEventListener(event, look);
}
