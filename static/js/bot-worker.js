// A second Python, for somebody's own bot. Here it can neither stall the page nor see more than its view.
import runtime from "alkort:runtime";
import { fetchKernel } from "./runtime/kernel.js";

const SIGINT = 2;
// With the kernel, a bot can ask `master` or the judge within its time.
const PREPARATION = `
import gc, pyodide.ffi, alkort.bots.kernel
alkort.bots.kernel.from_page = lambda name, request: call(name, pyodide.ffi.to_js(request)).to_bytes()
gc.enable()`;

const files = { ...runtime.early, ...runtime.late, kernel: runtime.kernel };
const address = (name) => new URL(`../${files[name].address}`, location.href).href;
const wasm = async (name) => WebAssembly.compile(await (await fetch(address(name))).arrayBuffer());

let deadline = Number.POSITIVE_INFINITY;
// Python looks here for a Ctrl+C. Nothing else runs while it does, so the look itself has to read the clock.
const interrupts = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Number.POSITIVE_INFINITY;
    return SIGINT;
  },
  set 0(_cleared) {},
};

async function startPython() {
  const { boot } = await import(address("interpreter.js"));
  const late = { installers: {}, fetchNow: (name) => late.installers[name](lateModules.get(name)) };
  const lateModules = new Map();
  for (const name of Object.keys(runtime.late)) lateModules.set(name, await wasm(name));
  const parts = { wasm: wasm("pyodide.wasm"), stdlib: wasm("stdlib.wasm"), game: wasm("alkort.wasm") };
  await Promise.all(Object.values(parts));
  const pyodide = await boot({ ...parts, emscripten: import(address("emscripten.js")) }, late, { PYTHONHASHSEED: "0" });
  for (const name of lateModules.keys()) late.fetchNow(name);
  pyodide.setInterruptBuffer(interrupts);
  const call = await fetchKernel({ ...runtime.kernel, address: address("kernel") });
  pyodide.runPython(PREPARATION, { globals: pyodide.toPy({ call }) });
  return pyodide.pyimport("alkort.app.own_bot.answers").answer;
}

const python = startPython();

self.onmessage = async ({ data: { path, source, question, seed, limit } }) => {
  try {
    const answer = await python;
    postMessage(""); // The bot's time begins.
    deadline = performance.now() + limit;
    postMessage(answer(path, source, question, seed));
  } catch (error) {
    reportError(error);
  }
  deadline = Number.POSITIVE_INFINITY;
};
