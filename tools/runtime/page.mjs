// Opens a built site in this Node process, on happy-dom, so that it starts and plays with no browser.
import { readFileSync } from "node:fs";
import process from "node:process";
import { clearImmediate, setImmediate } from "node:timers";
import { pathToFileURL } from "node:url";
import { GlobalRegistrator } from "@happy-dom/global-registrator";

const MILLISECONDS_A_LOOK = 1;
const LONGEST_PAUSE_MS = 10_000;

/**
 * Load the page in `folder`. The late files never come, so code that needs one fails.
 * Time and chance follow from `random`, so that the same site always gives the same profile.
 */
export function openPage(folder, random) {
  const base = pathToFileURL(`${folder}/`);
  const file = (address) => readFileSync(new URL(address, base));
  const { AbortController, Response, console } = globalThis;
  const settings = { disableCSSFileLoading: true, handleDisabledFileLoadingAsSuccess: true };
  GlobalRegistrator.register({ url: "http://localhost/", settings });
  Object.assign(globalThis, { AbortController, Response, console }, lacking(), timers());
  globalThis.process = Object.create(process, { versions: { value: {} } }); // Pyodide must take this for a browser.

  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) =>
    address.includes("-late-") ? new Promise(() => {}) : new Response(file(address), { headers });
  globalThis.XMLHttpRequest = class {
    open(_method, address) {
      throw new Error(`${address} has not come yet.`);
    }
  };

  let now = Date.UTC(2026, 0, 1);
  Date.now = () => (now += MILLISECONDS_A_LOOK);
  crypto.getRandomValues = (numbers) =>
    Object.assign(
      numbers,
      numbers.map(() => random(256)),
    );
  Element.prototype.animate = anything;
  Element.prototype.getBoundingClientRect = () => new DOMRect(random(999) / 3, random(999) / 3, 64.5, 90);

  Object.defineProperty(document, "baseURI", { value: base.href });
  document.write(file("index.html").toString());
  return import(new URL(document.querySelector("script[src]").getAttribute("src"), base));
}

/** Pauses take no time, and time limits never run out. */
function timers() {
  return {
    setTimeout: (action, delay, ...values) => (delay > LONGEST_PAUSE_MS ? null : setImmediate(action, ...values)),
    clearTimeout: clearImmediate,
    setInterval: () => null,
    MessageChannel: class {
      port1 = {};
      port2 = { postMessage: (data) => setImmediate(() => this.port1.onmessage({ data })) };
    },
  };
}

/** What PyScript and the game ask of a browser, and happy-dom does not have. */
function lacking() {
  return {
    Worker: class {},
    XPathResult: {},
    XPathEvaluator: class {
      createExpression = () => ({ evaluate: () => ({ snapshotLength: 0 }) });
    },
  };
}

/** An object on which every property exists, and can be called. */
function anything() {
  const isAsked = (key) => typeof key === "string" && key !== "then";
  return new Proxy(anything.bind(null), { get: (_, key) => (isAsked(key) ? anything() : undefined), set: () => true });
}
