// Small helpers over the DOM.

/** @type {(selector: string) => HTMLElement} */
export const find = (selector) => document.querySelector(selector);

/** @type {(selector: string) => NodeListOf<HTMLInputElement>} */
export const all = (selector) => document.querySelectorAll(selector);

/** @type {(id: string) => DocumentFragment} */
export const template = (id) => /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content;

/** @type {(type: string, handler: (target: HTMLInputElement, event: Event) => void) => void} */
export const on = (type, handler) =>
  document.addEventListener(type, (event) => handler(/** @type {HTMLInputElement} */ (event.target), event));

/** Of the parts with that data attribute, show those where it has that value. */
export function showOnly(name, value) {
  for (const part of all(`[data-${name}]`)) part.hidden = part.dataset[name] !== value;
}
