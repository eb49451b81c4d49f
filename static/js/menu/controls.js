// Keeps the menu's and the settings' controls in step with the choices.
import { choose, held, isAllowed, tidied, values } from "./choices.js";
import { notify } from "./notices.js";
import { all, find, on } from "./page.js";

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
  for (const part of all("[data-when], [data-unless]")) {
    const { when, unless } = part.dataset;
    part.hidden = Boolean((when && !holds(when)) || (unless && holds(unless)));
  }
  for (const part of all("[data-value]")) part.textContent = values[part.dataset.value];
  find("#bad-target").hidden = true;
  for (const part of all("[data-held]")) part.hidden = part.dataset.held !== held();
  document.documentElement.toggleAttribute("data-holds", Boolean(held()));
  const { theme, size, pace, embed } = values;
  Object.assign(document.documentElement.dataset, { theme, size, pace, embed });
}

export function listenToControls() {
  const entry = (control) => tidied(control.dataset.choice, control.value);
  const isWrong = (control) =>
    Boolean(control.value || control.validity.badInput) && !isAllowed("target", entry(control));
  on("input", (control) => {
    const name = control.dataset.choice;
    const value = control.type === "checkbox" ? String(Number(control.checked)) : name && entry(control);
    // A number counts only once it is whole: 150 must not leave 15 behind.
    if (name && control.type === "number") find("#bad-target").hidden = !isWrong(control);
    else if (name && isAllowed(name, value)) choose(name, value);
  });
  on("change", (control) => {
    if (!control.matches('[type="number"][data-choice]') || isWrong(control)) return;
    choose("target", entry(control) || values.target);
  });
  on(
    "click",
    (target, event) => {
      const box = all('[type="number"][data-choice]')[0];
      if (!target.closest('[data-action="start"]') || !isWrong(box)) return;
      event.stopPropagation();
      notify(find("#bad-target").textContent);
      if (box.offsetParent) box.focus();
      else showChoices();
    },
    true,
  );
  on("click", (target) => {
    const button = target.closest("button[data-set]");
    if (!button) return;
    const [name, value] = button.getAttribute("data-set").split("=");
    choose(name, value);
    // The button has hidden itself in favour of its twin.
    find(`[data-set^="${name}="]:not([hidden])`).focus({ preventScroll: true });
  });
}
