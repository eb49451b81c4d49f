// Fetches everything that Python needs at once, and starts it.
import runtime from "alkort:runtime";
import { DownloadError, Downloads } from "./runtime/downloads.js";

const ENTRY = "from alkort.ui.main import start; start()";

// Generous, since it is for the slowest phone: a start that takes longer has hung.
const START_LIMIT_MS = 120_000;
const PAINT_LIMIT_MS = 1000;

let started;

/**
 * Start Python, once however often this is called. Resolves to whether it came up.
 *
 * `onProgress` gets the share of the bytes that has arrived. `onFailure` gets one cause:
 * "file" (opened from disk), "webassembly" (missing, switched off or too old), "download" or "crash".
 */
export function startPython({ onProgress, onFailure }) {
  started ??= start(onProgress).then((cause) => {
    if (cause) onFailure(cause);
    return !cause;
  });
  return started;
}

async function start(onProgress) {
  if (location.protocol === "file:") return "file";
  if (!canRunPyodide()) return "webassembly";
  const downloads = new Downloads(runtime.files, onProgress);
  // All that the menu needs has come by now, so the largest file can start. The scripts would delay the paint.
  const wasm = downloads.wasm("pyodide.wasm");
  wasm.catch(() => {}); // `finished` reports it.
  await menuPainted();
  try {
    const running = run(downloads, wasm);
    await Promise.race([running, downloads.finished().then(() => failAfter(START_LIMIT_MS))]);
    return null;
  } catch (error) {
    downloads.cancel();
    console.warn("Python did not start:", error);
    if (error instanceof DownloadError) return "download";
    return error instanceof WebAssembly.CompileError ? "webassembly" : "crash";
  }
}

async function run(downloads, wasm) {
  const script = addScript();
  const parts = {
    wasm,
    emscripten: downloads.script("emscripten.js"),
    stdlib: downloads.archive("stdlib.bin"),
    game: downloads.archive("alkort.bin"),
    interpreter: downloads.script("interpreter.js"),
    pyscript: downloads.script("pyscript.js"),
    styles: downloads.styles(runtime.styles),
  };
  const { boot, handOver } = await parts.interpreter;
  const pyodide = await boot(parts, { ALKORT_RELEASE: runtime.release });
  const done = (await parts.pyscript).whenDone(script);
  await parts.styles;
  handOver(pyodide);
  await done;
}

// PyScript reads its configuration from the page as it is imported.
function addScript() {
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: ENTRY });
  script.setAttribute("config", JSON.stringify(runtime.config));
  // It would load every plugin for MicroPython's sake, unless told otherwise there too.
  const microPython = Object.assign(document.createElement("mpy-config"), { hidden: true });
  microPython.textContent = JSON.stringify({ plugins: runtime.config.plugins });
  document.body.append(script, microPython);
  return script;
}

// Pyodide needs WebAssembly with exceptions, and the archives need DecompressionStream.
const canRunPyodide = () => Boolean(globalThis.WebAssembly?.Tag && globalThis.DecompressionStream);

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
