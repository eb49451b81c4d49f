// A double click or a burst of taps is meant for what it began on, not for what that brought up in its place.
// A button with `data-once` takes only the first press of a burst, by key as well.

const BURST_GAP_MS = 450;
const FINGER_PX = 30;

let hasPressed = false;
let isByTouch = false;
let burst = null;

/** Whether the player has pressed or typed anything since the page loaded. */
export const isTouched = () => hasPressed;

export function listenToTaps() {
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => (hasPressed = true), true);
  addEventListener("pointerdown", ({ pointerType }) => (isByTouch = pointerType === "touch"), true);
  addEventListener("keydown", onKey, true);
  addEventListener("click", onClick, true);
}

function onKey(event) {
  if (event.target.closest?.("input, textarea")) return; // That may be a phone's own keys.
  document.documentElement.dataset.keyboard = "";
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function onClick(event) {
  const control = controlOf(event.target);
  if (burst && isUnmeant(event, control)) {
    // The burst goes on, except for somebody who has asked for no waits.
    if (document.documentElement.dataset.pace !== "instant") burst.at = event.timeStamp;
    event.preventDefault();
    event.stopPropagation();
  } else if (event.detail || control?.matches("[data-once]")) {
    burst = { control, at: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}

const controlOf = (element) => element?.closest("button, a, label, dialog");

/** A key or a screen reader clicks with a `detail` of 0. */
function isUnmeant({ detail, timeStamp, clientX, clientY }, control) {
  const isSoon = detail && !isByTouch ? detail > 1 : timeStamp - burst.at < BURST_GAP_MS;
  if (control === burst.control) return isSoon && control?.matches("[data-once]");
  // A browser snaps a touch to the nearest control, so what is hit need not lie at the very point.
  const isNear = Math.hypot(clientX - burst.x, clientY - burst.y) < FINGER_PX;
  return detail && isSoon && isNear && controlOf(document.elementFromPoint(burst.x, burst.y)) !== burst.control;
}
