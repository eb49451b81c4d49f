// The choices in force: the defaults, then what was remembered, then the address, then what the player sets.
// alkort/storage/settings.py says what they are, what each allows and where they are stored.
import { choices, routes, stored } from "alkort:menu";

export const values = Object.fromEntries(Object.entries(choices).map(([name, { fallback }]) => [name, fallback]));
/** The good values that the address gave. */
export const asked = {};
/** What the player has set by hand, for Python to store once it is up. */
export const chosen = {};

export const isAllowed = (name, value) =>
  typeof value === "string" && new RegExp(`^(?:${choices[name].pattern})$`, "su").test(value);

/** As people type it: "Expert", " 05". Free text stays as it is. */
function tidied(name, text) {
  const plain = text.trim().toLowerCase();
  return choices[name].isFreeText ? text : plain.replace(/^0+(?=\d)/, "");
}

/** Settle the values. Returns the address's bad ones as [name, value]. */
export function readChoices() {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  values.lang = spoken.find((lang) => isAllowed("lang", lang)) ?? values.lang;
  const defaults = { ...values };
  for (const [name, value] of Object.entries(remembered())) {
    if (Object.hasOwn(choices, name) && isAllowed(name, value)) values[name] = value;
  }
  const bad = [];
  const address = new URLSearchParams(location.search);
  for (const name of Object.keys(choices).filter((name) => choices[name].inAddress)) {
    const given = address.getAll(name).find((text) => tidied(name, text));
    if (given === undefined) continue;
    if (isAllowed(name, tidied(name, given))) {
      values[name] = asked[name] = tidied(name, given);
    } else {
      values[name] = defaults[name];
      bad.push([name, given]);
    }
  }
  if (values.embed === "1") values.sound = "0";
  return bad;
}

export function choose(name, value) {
  values[name] = chosen[name] = value;
  document.dispatchEvent(new CustomEvent("alkort:choice", { detail: name }));
}

// The embed panel's preview shares the site's storage, but should look as it will to a new reader.
const isPreview = window.name === stored.previewName;

/** Only a look. Python writes what is stored, and sets it aside if it is damaged or too new. */
export function storedText(key) {
  try {
    return isPreview ? null : localStorage.getItem(key);
  } catch {
    return null;
  }
}

function remembered() {
  try {
    const settings = JSON.parse(storedText(stored.settingsKey));
    return (settings.version <= stored.settingsVersion && settings.values) || {};
  } catch {
    return {};
  }
}

/** The route that the address's # leads to, if it is one of our links. */
export const linked = () =>
  Object.keys(routes.links).find((name) => new RegExp(routes.links[name], "i").test(location.hash.slice(1)));

/** The route that the address opens in place of a match. Empty if none. */
export const held = () => linked() ?? routes.parameters.find((name) => values[name].trim()) ?? values.open;

/** Whether there is one for this address to come back to. */
export function hasSavedMatch() {
  if (held()) return false;
  try {
    return !isPreview && Object.keys(localStorage).some((key) => key.startsWith(stored.matchPrefix));
  } catch {
    return false;
  }
}
