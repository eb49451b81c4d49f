// A double click or a burst of taps is meant for what it began on, not for what that brought up in its place.
import { values } from "./choices.js";

const BURST_GAP_MS = 450;

let hasPressed = false;
let isByTouch = false;
let burst = null;

/** Whether the player has pressed or typed anything since the page loaded. */
export const isTouched = () => hasPressed;

export function listenToTaps() {
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => (hasPressed = true), true);
  addEventListener("pointerdown", ({ pointerType }) => (isByTouch = pointerType === "touch"), true);
  addEventListener("click", onClick, true);
}

function onClick(event) {
  if (!event.detail) return; // A key, or a screen reader.
  const control = controlOf(event.target);
  if (burst && isRepeat(event) && hasTakenItsPlace(control)) {
    burst.at = event.timeStamp;
    event.preventDefault();
    event.stopPropagation();
  } else {
    burst = { control, at: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}

const controlOf = (element) => element?.closest("button, a, label, dialog");

function isRepeat({ detail, timeStamp }) {
  if (!isByTouch) return detail > 1;
  return values.pace !== "instant" && timeStamp - burst.at < BURST_GAP_MS;
}

function hasTakenItsPlace(control) {
  return control && control !== burst.control && control === controlOf(document.elementFromPoint(burst.x, burst.y));
}
