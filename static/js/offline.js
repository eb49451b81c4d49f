// The page's side of offline play, updates and installing. static/js/service-worker.js is the other side.
import { isTouched } from "./menu/taps.js";

// The browser makes this offer early and only once.
const installOffer = new Promise((resolve) => addEventListener("beforeinstallprompt", resolve));

let isPythonUp = false;

// A stored release is looked after from the first moment, so that one that cannot start is still replaced.
const stored = orNothing(async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  // The site around the game may have a service worker of its own.
  if (registration?.scope !== new URL(".", location.href).href) return null;
  swapWhenAllTabsRest(registration);
  return registration;
});

/** Whether this page came from a release that our service worker has stored. */
export function isServedFromStore() {
  try {
    return navigator.serviceWorker.controller.scriptURL === new URL("sw.js", location.href).href;
  } catch {
    return false;
  }
}

/**
 * Call once Python is up.
 *
 * Storing begins when the game is `whole`, so that it is copied from the browser's cache rather than fetched twice.
 * `onReady()` says that every file is stored.
 * `onInstallable(install)` gives a function to call from a button, where the browser can install the game.
 */
export async function startOffline({ whole, onReady, onInstallable }) {
  isPythonUp = true;
  installOffer.then((offer) => onInstallable(() => offer.prompt()));
  keepStorageOnceInstalled();
  await whole;
  const wasStored = await stored;
  const registration = await orNothing(() => navigator.serviceWorker.register("sw.js"));
  if (!registration) return;
  if (!wasStored) swapWhenAllTabsRest(registration);
  await activated(registration);
  onReady();
}

// `navigator.serviceWorker.ready` would be satisfied by a worker of the site around the game.
async function activated(registration) {
  while (!registration.active) {
    await new Promise((changed) => {
      (registration.installing ?? registration.waiting)?.addEventListener("statechange", changed, { once: true });
      registration.addEventListener("updatefound", changed, { once: true });
    });
  }
}

// A sandbox, a plain-http page or denied storage allows no service worker, and the game plays on without.
async function orNothing(attempt) {
  try {
    return await attempt();
  } catch {
    return null;
  }
}

// A swap reloads the tab, so it waits for a moment when that takes nothing from the player.
function isResting() {
  const { state, unsaved } = document.body.dataset;
  const isIdle = state === "menu" || (state === "error" && !isPythonUp);
  const hasWork = unsaved !== undefined || Boolean(document.querySelector("dialog[open]"));
  return isIdle && !hasWork && (document.hidden || !isTouched());
}

function swapWhenAllTabsRest(registration) {
  const workers = navigator.serviceWorker;
  let agreed = false;
  workers.onmessage = ({ data, ports }) => {
    if (data !== "resting?") return;
    agreed = isResting();
    ports[0].postMessage(agreed);
  };
  workers.addEventListener("controllerchange", () => agreed && location.reload());

  // The very first release also waits for a moment, but has nothing to replace.
  const propose = () => registration.active && isResting() && registration.waiting?.postMessage("swap?");
  const follow = () => registration.installing?.addEventListener("statechange", propose);
  registration.addEventListener("updatefound", follow);
  new MutationObserver(propose).observe(document.body, { attributeFilter: ["data-state"] });
  document.addEventListener("visibilitychange", () => {
    // An installed game may stay open for weeks without the navigation that would look for a release.
    if (document.hidden) propose();
    else orNothing(() => registration.update());
  });
  follow();
  propose();
}

// Firefox asks the player about this, which would be rude before they have chosen to keep the game.
function keepStorageOnceInstalled() {
  const note = (isKept) => document.body.toggleAttribute("data-kept", Boolean(isKept));
  const keep = () => orNothing(() => navigator.storage.persist()).then(note);
  if (matchMedia("(display-mode: standalone)").matches) keep();
  else orNothing(() => navigator.storage.persisted()).then(note);
  addEventListener("appinstalled", keep);
}
