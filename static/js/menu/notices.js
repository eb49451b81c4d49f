// Messages that stay at the top of the page, covering nothing, until they are closed.
import { all, find, on, showOnly, template } from "./page.js";

const BRIEF_MS = 5000;

const notices = find("#notices");

export function notify(text, isBrief = false) {
  if ([...all(".notice")].some((notice) => notice.firstElementChild.textContent === text)) return;
  const notice = document.importNode(template("notice").firstElementChild, true);
  notice.firstElementChild.textContent = text;
  notices.append(notice);
  if (isBrief) setTimeout(() => notice.remove(), BRIEF_MS);
}

export function clearNotices() {
  for (const notice of all(".notice")) notice.remove();
}

const warning = Object.assign(document.createElement("p"), { className: "warning" });

/** One quiet line that can't be closed, for as long as a trouble lasts. Empty text takes it away. */
export function warn(text) {
  warning.textContent = text;
  if (text) notices.prepend(warning);
  else warning.remove();
}

on("click", (target) => target.closest(".notice [data-close]")?.parentElement.remove());

export function notifyBadValue(name, value) {
  const letters = [...value];
  const fill = { name, value: letters.length > 24 ? `${letters.slice(0, 24).join("")}…` : value };
  const pattern = template("bad-value").textContent;
  notify(pattern.replace(/\{(\w+)\}/g, (_, field) => fill[field]));
}

/** Say that something waits for the late files: their `progress`, and whether the last try `hasFailed`. Null if not. */
export function showWaiting(status) {
  if (!status) return find("#waiting")?.remove();
  if (!find("#waiting")) notices.append(template("late-files").firstElementChild.cloneNode(true));
  find("#waiting progress").setAttribute("value", status.progress);
  showOnly("status", status.hasFailed ? "failed" : "fetching");
}
