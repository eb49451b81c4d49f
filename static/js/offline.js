// The page's side of offline play, updates and installing. static/js/service-worker.js is the other side.

// The browser makes this offer early and only once.
const installOffer = new Promise((resolve) => addEventListener("beforeinstallprompt", resolve));

let touched = false;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), true);

/**
 * Call once Python is up, so that the runtime is copied from the browser's cache rather than fetched twice.
 *
 * `onReady(isNew)` says that every file is stored; `isNew` is true on the visit that stored them.
 * `onInstallable(install)` gives a function to call from a button, where the browser can install the game.
 */
export async function startOffline({ onReady, onInstallable } = {}) {
  installOffer.then((offer) => onInstallable?.(() => offer.prompt()));
  keepStorageOnceInstalled();
  const registration = await register();
  if (!registration) return;
  const isNew = !registration.active;
  swapWhenAllTabsRest(registration);
  await navigator.serviceWorker.ready;
  onReady?.(isNew);
}

// A sandbox, a plain-http page or denied storage allows no service worker, and the game plays on without.
async function register() {
  try {
    // Registering needs no network when the worker is already there.
    return await navigator.serviceWorker.register("sw.js");
  } catch {
    return null;
  }
}

// A swap reloads the tab, so it waits for a moment when that takes nothing from the player.
function isResting() {
  const atMenu = document.querySelector('body[data-state="menu"]:not([data-unsaved])');
  return Boolean(atMenu) && !document.querySelector("dialog[open]") && (document.hidden || !touched);
}

function swapWhenAllTabsRest(registration) {
  const workers = navigator.serviceWorker;
  let agreed = false;
  workers.onmessage = ({ data, ports }) => {
    if (data === "resting?") ports[0].postMessage((agreed = isResting()));
  };
  workers.addEventListener("controllerchange", () => agreed && location.reload());

  // The very first release also waits for a moment, but has nothing to replace.
  const propose = () => registration.active && isResting() && registration.waiting?.postMessage("swap?");
  const follow = () => registration.installing?.addEventListener("statechange", propose);
  registration.addEventListener("updatefound", follow);
  follow();
  propose();
  document.addEventListener("visibilitychange", () => {
    // An installed game may stay open for weeks without the navigation that would look for a release.
    if (document.hidden) propose();
    else registration.update().catch(() => {});
  });
}

// Firefox asks the player about this, which would be rude before they have chosen to keep the game.
function keepStorageOnceInstalled() {
  const keep = () => navigator.storage?.persist?.().catch(() => {});
  if (matchMedia("(display-mode: standalone)").matches) keep();
  addEventListener("appinstalled", keep);
}
