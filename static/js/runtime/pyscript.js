import { hooks } from "../../../node_modules/@pyscript/core/dist/core.js";

/** Settles when PyScript has run the script, which it does as soon as it is given the interpreter. */
export function whenDone(script) {
  return new Promise((resolve, reject) => {
    script.addEventListener("py:done", resolve);
    // PyScript catches the script's exception and hands it to stderr, where all else is text.
    hooks.main.onReady.add(({ io }) => {
      const { stderr } = io;
      io.stderr = (message) => (message instanceof Error ? reject(message) : stderr(message));
    });
  });
}
