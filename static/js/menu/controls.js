// Keeps the menu's and the settings' controls in step with the choices.
import { choose, isAllowed, tidied, values } from "./choices.js";

const all = (selector) => document.querySelectorAll(selector);

// A condition reads "a=1&b=2|c=3".
const holds = (condition) =>
  condition.split("|").some((terms) => [...new URLSearchParams(terms)].every(([name, is]) => values[name] === is));

export function showChoices() {
  for (const control of all("[data-choice]")) {
    const value = values[control.dataset.choice];
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.type === "checkbox") control.checked = value === "1";
    else if (tidied(control.dataset.choice, control.value) !== value) control.value = value;
  }
  for (const part of all("[data-when]")) part.hidden = !holds(part.dataset.when);
  for (const part of all("[data-unless]")) part.hidden = holds(part.dataset.unless);
  document.getElementById("bad-target").hidden = true;
  const { theme, pace, embed, aids } = values;
  Object.assign(document.documentElement.dataset, { theme, pace, embed, aids });
}

export function listenToControls() {
  document.addEventListener("input", ({ target }) => {
    const name = target.dataset.choice;
    if (!name) return;
    const value = target.type === "checkbox" ? String(Number(target.checked)) : tidied(name, target.value);
    if (isAllowed(name, value)) choose(name, value);
    else if (name === "target" && value) document.getElementById("bad-target").hidden = false;
  });
  // A field left with a bad value goes back to the one that Play would use.
  document.addEventListener("focusout", ({ target }) => {
    if (target.type === "number" && target.dataset.choice) target.value = values[target.dataset.choice];
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-set]");
    if (!button) return;
    choose(...button.dataset.set.split("="));
    // The button has hidden itself in favour of its twin.
    button.parentElement.querySelector("[data-set]:not([hidden])").focus({ preventScroll: true });
  });
}
