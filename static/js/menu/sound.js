// Soft sounds, made by the browser's oscillators so that there is nothing to download.
import { values } from "./choices.js";

let audio;

/**
 * Only a press may start the sound, at first and again after Safari has stopped it for a call or a locked screen.
 * Opening the device is slow, so it is best done by the press on Play, while Python is still on its way.
 */
export function startSoundOnPresses() {
  const start = () => {
    if (values.sound !== "1" || !globalThis.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume();
  };
  for (const press of ["click", "keydown"]) addEventListener(press, start);
}

/** Each note is a `Note` of alkort/app/play/sounds.py. */
export function play(notes) {
  if (audio?.state !== "running") return;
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
