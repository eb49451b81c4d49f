// The menu before Python is up. alkort/ui/browser/page.py is the other side of `window.alkort`.
import runtime from "alkort:runtime";
import { late, menuPainted, startPython } from "./loader.js";
import { asked, choose, chosen, hasSavedMatch, linked, readChoices, values } from "./menu/choices.js";
import { listenToControls, showChoices } from "./menu/controls.js";
import { PlaceHistory } from "./menu/history.js";
import { showLanguage, translate } from "./menu/language.js";
import { clearNotices, notify, notifyBadValue, warn } from "./menu/notices.js";
import { all, find, showOnly } from "./menu/page.js";
import { listenToPanels } from "./menu/panels.js";
import { keepProgressFresh, showProgress } from "./menu/progress.js";
import { play, startSoundOnPresses } from "./menu/sound.js";
import { isTouched, listenToTaps } from "./menu/taps.js";
import { keepAwake } from "./menu/wake-lock.js";
import { startOffline } from "./offline.js";
import { fetchKernel } from "./runtime/kernel.js";
import { closeWarmUp, finishWarmUp, noteDownload, offerWarmUp } from "./warm-up.js";

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const isRevisit = Boolean(navigation && navigation.type !== "navigate");
const places = new PlaceHistory(window, { isRevisit, isEmbedded: () => values.embed === "1" });
const services = { choose, translate, notify, warn, clearNotices, showProgress, play, isTouched, keepAwake };
const page = { ...services, places, late, values, asked, chosen, isRevisit, heldPress: "", onKernel: (_call) => {} };
Object.assign(window, { alkort: page });

function refresh() {
  showLanguage(values.lang);
  showChoices();
  showProgress();
}

function showDownload(fraction) {
  noteDownload(fraction);
  for (const bar of all("#menu progress, [data-warm-up] progress")) {
    // Nothing measures Python's own start, so the bar says only that it is under way.
    if (fraction < 1) bar.setAttribute("value", fraction);
    else bar.removeAttribute("value");
  }
  showOnly("step", fraction < 1 ? "download" : "start");
}

function showFailure(cause) {
  document.body.dataset.state = "error";
  closeWarmUp();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find("#stage").hidden = true;
  find("#menu").hidden = find("#failure").hidden = false;
  showOnly("cause", cause);
  find('[data-action="reload"]').hidden = cause === "file" || cause === "webassembly";
}

function offerInstall(install) {
  const button = find('[data-action="install"]');
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    install();
  };
}

let isLoading = false;
let isUp = false;

async function load() {
  if (isLoading) return;
  isLoading = true;
  document.body.dataset.state = "loading";
  isUp = await startPython({ onProgress: showDownload, beforeGame: finishWarmUp, onFailure: showFailure });
  if (!isUp) return;
  const whole = firstScreenDrawn().then(() => {
    closeWarmUp();
    fetchKernel(runtime.kernel).then(page.onKernel);
    return late.fetch();
  });
  startOffline({ whole, onReady: () => (document.body.dataset.offline = "ready"), onInstallable: offerInstall });
}

/** Python draws its first screen in steps, and then changes the state. */
function firstScreenDrawn() {
  return new Promise((resolve) => {
    const look = () => document.body.dataset.state === "loading" || resolve(undefined);
    new MutationObserver(look).observe(document.body, { attributeFilter: ["data-state"] });
    look();
  });
}

function onClick({ target }) {
  if (target.closest('[data-action="reload"]')) location.reload();
  const button = target.closest('[data-action="start"], [data-open]');
  if (!button || isUp) return;
  page.heldPress = button.dataset.open ?? "start";
  find("#press-held").hidden = false;
  if (page.heldPress === "start") offerWarmUp();
  load();
}

const badValues = readChoices();
refresh();
for (const [name, value] of badValues) notifyBadValue(name, value);
find("#failure").hidden = true;
document.documentElement.dataset.scripted = "";
// The display font waits for the first paint, so that it never holds the menu up.
menuPainted().then(() => (document.documentElement.dataset.painted = ""));

document.addEventListener("alkort:choice", refresh);
document.addEventListener("click", onClick);
listenToControls();
listenToPanels(places);
listenToTaps();
addEventListener("popstate", ({ state }) => places.onMoved(state));
keepProgressFresh();
startSoundOnPresses();
find("#link-held").hidden = !linked();

if (values.embed === "1" && !hasSavedMatch()) document.body.dataset.state = "menu";
else load();
