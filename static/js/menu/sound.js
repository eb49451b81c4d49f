// Soft sounds, made by the browser's oscillators so that there is nothing to download.
import { values } from "./choices.js";

const LEAVING_THE_MENU_MS = 1500;
const STALE_MS = 400;

let audio;

/**
 * Only a press may start the sound, at first and again after Safari has stopped it for a call or a locked screen.
 * Opening the device is slow, so it is best done by the press on Play, while Python is still on its way.
 */
export function startSoundOnPresses() {
  const isAtMenu = () => document.body.dataset.state === "menu";
  // Open audio keeps a phone's speaker awake, and may hold back the player's own music.
  const restIfUnwanted = () => (values.sound !== "1" || isAtMenu()) && audio?.suspend();
  const start = ({ target }) => {
    if (values.sound !== "1" || !globalThis.AudioContext || (isAtMenu() && !target.closest("[data-action]"))) return;
    audio ??= new AudioContext();
    audio.resume();
    setTimeout(restIfUnwanted, LEAVING_THE_MENU_MS);
  };
  for (const press of ["pointerup", "click", "keydown"]) addEventListener(press, start); // A swipe is no click.
  document.addEventListener("alkort:choice", restIfUnwanted);
  new MutationObserver(restIfUnwanted).observe(document.body, { attributeFilter: ["data-state"] });
}

/** Each note is a `Note` of alkort/app/shell/app.py. Python calls this, so it must return no Promise. */
export function play(notes) {
  if (!audio || !notes.length) return;
  const askedAt = performance.now();
  audio.resume().then(() => performance.now() - askedAt < STALE_MS && sound(notes));
}

function sound(notes) {
  for (const [delay, frequency, length, volume] of notes) {
    const start = audio.currentTime + delay;
    const [tone, envelope] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
