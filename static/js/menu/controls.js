// Keeps the menu's and the settings' controls in step with the choices.
import { choose, held, isAllowed, values } from "./choices.js";
import { all, find, on, showOnly } from "./page.js";

// A condition reads "a=1&b=2".
const holds = (condition) => [...new URLSearchParams(condition)].every(([name, is]) => values[name] === is);

export function showChoices() {
  for (const control of all("[data-choice]")) {
    const value = values[control.dataset.choice];
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.type === "checkbox") control.checked = value === "1";
    else if (control.value !== value) control.value = value;
  }
  for (const part of all("[data-when], [data-unless]")) {
    const { when, unless } = part.dataset;
    part.hidden = Boolean((when && !holds(when)) || (unless && holds(unless)));
  }
  for (const part of all("[data-value]")) part.textContent = values[part.dataset.value];
  showOnly("held", held());
  document.documentElement.toggleAttribute("data-holds", Boolean(held()));
  const { theme, size, pace, embed } = values;
  Object.assign(document.documentElement.dataset, { theme, size, pace, embed });
}

export function listenToControls() {
  on("input", (control) => {
    const name = control.dataset.choice;
    const value = control.type === "checkbox" ? String(Number(control.checked)) : control.value;
    if (name && isAllowed(name, value)) choose(name, value);
  });
  on("click", (target) => {
    const button = target.closest("button[data-set]");
    if (!button) return;
    const [name, value] = button.getAttribute("data-set").split("=");
    choose(name, value);
    // The button has hidden itself in favour of its twin.
    find(`[data-set^="${name}="]:not([hidden])`).focus({ preventScroll: true });
  });
}
