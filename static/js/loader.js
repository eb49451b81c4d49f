// Fetches all that the first hand needs at once, and starts Python. The rest follows: see docs/develop/start.md.
import runtime from "alkort:runtime";
import { isServedFromStore } from "./offline.js";
import { DownloadError, Downloads } from "./runtime/downloads.js";
import { LateFiles, mustStartWhole } from "./runtime/late.js";

const ENTRY = "from alkort.ui.main import start; start()";

// Generous, since it is for the slowest phone: a start that takes longer has hung.
const START_LIMIT_MS = 120_000;
const PAINT_LIMIT_MS = 1000;

export const late = new LateFiles(runtime.late);

/**
 * Start Python and the game. Resolves to whether they came up.
 *
 * `onProgress` gets the share of the bytes that has arrived. `beforeGame` promises to let the game begin.
 * `onFailure` gets one cause: "file" (opened from disk), "webassembly" (missing, switched off or too old),
 * "download" or "crash".
 */
export async function startPython({ onProgress, beforeGame, onFailure }) {
  const cause = await start(onProgress, beforeGame);
  if (cause && !late.hasStoppedPython) onFailure(cause);
  return !cause;
}

async function start(onProgress, beforeGame) {
  if (location.protocol === "file:") return "file";
  if (!canRunPyodide()) return "webassembly";
  // A stored release has nothing to gain by waiting, so it starts whole.
  const stored = isServedFromStore() || mustStartWhole ? runtime.late : {};
  const downloads = new Downloads({ ...runtime.early, ...stored }, onProgress);
  // All that the menu needs has come by now, so the largest file can start. The scripts would delay the paint.
  const wasm = downloads.streamedWasm("pyodide.wasm");
  await menuPainted();
  try {
    const runGame = await Promise.race([
      prepare(downloads, wasm, Object.keys(stored)),
      downloads.failure,
      downloads.allArrived.then(() => failAfter(START_LIMIT_MS)),
    ]);
    await beforeGame();
    await runGame();
    return null;
  } catch (error) {
    console.warn("Python did not start:", error);
    if (error instanceof DownloadError) return "download";
    return error instanceof WebAssembly.CompileError ? "webassembly" : "crash";
  } finally {
    downloads.stop();
  }
}

/** Resolves, once Python is up, to the function that has PyScript run the game. */
async function prepare(downloads, wasm, storedNames) {
  const interpreter = downloads.script("interpreter.js");
  const parts = {
    wasm,
    emscripten: downloads.script("emscripten.js"),
    stdlib: downloads.wasm("stdlib.wasm"),
    // Python can start without it, so on a slow line it is better fetched while Python does.
    game: wasm.then(() => downloads.wasm("alkort.wasm")),
  };
  parts.game.catch(() => {}); // `downloads.failure` reports it.
  const styles = downloads.styles("game.css");
  const stored = storedNames.map((name) => ({ name, module: downloads.wasm(name) }));
  const { boot, handOver, url } = await interpreter;
  const script = addScript(url);
  const pyscript = downloads.script("pyscript.js");
  const pyodide = await boot(parts, late, { ALKORT_RELEASE: runtime.release });
  for (const { name, module } of stored) late.install(name, await module);
  const [{ whenDone }] = await Promise.all([pyscript, styles]);
  return () => {
    const done = whenDone(script);
    handOver(pyodide);
    return Promise.race([done, failAfter(START_LIMIT_MS)]);
  };
}

// PyScript reads its configuration from the page as it is imported.
function addScript(interpreter) {
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: ENTRY });
  script.setAttribute("config", JSON.stringify({ ...runtime.config, interpreter }));
  script.setAttribute("async", "false"); // Or it would need asyncio, a slow import.
  // It would load every plugin for MicroPython's sake, unless told otherwise there too.
  const microPython = Object.assign(document.createElement("mpy-config"), { hidden: true });
  microPython.textContent = JSON.stringify({ plugins: runtime.config.plugins });
  document.body.append(script, microPython);
  return script;
}

/** Pyodide needs WebAssembly with exceptions. And before 115, Chrome lets no page block for a module over 4 KB. */
function canRunPyodide() {
  const largeEmptyModule = new Uint8Array(11 + 8192);
  largeEmptyModule.set([0, 97, 115, 109, 1, 0, 0, 0, 0, 128, 64]);
  try {
    return Boolean(WebAssembly.Tag && new WebAssembly.Module(largeEmptyModule));
  } catch {
    return false;
  }
}

/** Settles at the first paint. A hidden tab paints nothing, so it is not kept waiting. */
export async function menuPainted() {
  if (document.hidden || document.readyState === "complete") return;
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, PAINT_LIMIT_MS);
  });
}

function failAfter(milliseconds) {
  return new Promise((_, reject) => setTimeout(reject, milliseconds, new Error("The start hung.")));
}
