// Messages that stay at the top of the page, covering nothing, until they are closed.
const notices = document.getElementById("notices");

export function notify(text) {
  if ([...notices.children].some((notice) => notice.firstElementChild.textContent === text)) return;
  const notice = document.getElementById("notice").content.firstElementChild.cloneNode(true);
  notice.firstElementChild.textContent = text;
  notices.append(notice);
}

export const clearNotices = () => notices.replaceChildren();

notices.addEventListener("click", ({ target }) => target.closest("[data-close]")?.parentElement.remove());

export function notifyBadValue(name, value) {
  const letters = [...value];
  const fill = { name, value: letters.length > 24 ? `${letters.slice(0, 24).join("")}…` : value };
  const pattern = document.getElementById("bad-value").content.textContent;
  notify(pattern.replace(/\{(\w+)\}/g, (_, field) => fill[field]));
}
