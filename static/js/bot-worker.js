// A second Python, for somebody's own bot. Here it can neither stall the page nor see more than its view.
import runtime from "alkort:runtime";

const SIGINT = 2;

const files = { ...runtime.early, ...runtime.late };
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
  pyodide.runPython("import gc; gc.enable()");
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
