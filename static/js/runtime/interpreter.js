// Starts Pyodide from the loader's downloads, and is the `interpreter` module that PyScript asks for it.
import { loadPyodide as load, version } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { unpack } from "./archives.js";
import { prefetched } from "./replaced-globals.js";

const LIBRARY = "/lib/python";

/** Lets PyScript have the interpreter that `boot` gave. */
export let handOver;
const handedOver = new Promise((resolve) => (handOver = resolve));

export { version };
export const loadPyodide = () => handedOver;

/** Start Pyodide with the game's files in place. The parts are promises, and `late` is the LateFiles. */
export async function boot({ emscripten, wasm, stdlib, game }, late, env) {
  // Pyodide reports a failed part to the console and then waits for ever, so it never gets to see one.
  const orNever = (part) => part.catch(() => new Promise(() => {}));
  prefetched.set("pyodide.asm.wasm", (imports) => orNever(wasm).then((module) => earlyHalf(module, imports, late)));
  prefetched.set("python_stdlib.zip", new Response());
  const pyodide = await load({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: async (settings) => (await emscripten).default(settings),
    fsInit: async (FS) => unpack(await orNever(stdlib), FS, LIBRARY, late),
    env: { ...env, PYTHONPATH: LIBRARY },
  });
  prefetched.clear();
  unpack(await game, pyodide.FS, pyodide.FS.cwd(), late);
  return pyodide;
}

/**
 * tools/runtime/split.mjs makes the halves.
 * @param {WebAssembly.Module} module
 */
async function earlyHalf(module, emscriptenImports, late) {
  const imports = { ...emscriptenImports, halves: { missing: () => late.fetchNow("pyodide-late.wasm") } };
  const instance = await WebAssembly.instantiate(module, imports);
  late.installers["pyodide-late.wasm"] = (half) =>
    new WebAssembly.Instance(half, { ...imports, early: instance.exports });
  return { module, instance };
}
