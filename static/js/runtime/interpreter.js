// Starts Pyodide from the loader's downloads, and is the `interpreter` module that PyScript asks for it.
import { loadPyodide as load, version } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { prefetched } from "./replaced-globals.js";

const HOME = "/home/pyodide";
const TAR_BLOCK = 512;

/** Lets PyScript have the interpreter that `boot` gave. */
export let handOver;
const handedOver = new Promise((resolve) => (handOver = resolve));

export { version };
export const loadPyodide = () => handedOver;

/** Start Pyodide with the game's files in place. The parts are promises. */
export async function boot({ emscripten, wasm, stdlib, game }, env) {
  // Pyodide reports a failed part to the console and then waits for ever, so it never gets to see one.
  const orNever = (part) => part.catch(() => new Promise(() => {}));
  prefetched.set("pyodide.asm.wasm", orNever(wasm));
  prefetched.set("python_stdlib.zip", orNever(stdlib.then((zip) => new Response(zip))));
  const pyodide = await load({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: async (settings) => (await emscripten).default(settings),
    env,
  });
  prefetched.clear();
  unpack(await game, pyodide.FS);
  return pyodide;
}

function unpack(tar, FS) {
  const field = (start, length) => new TextDecoder().decode(new Uint8Array(tar, start, length)).split("\0")[0];
  for (let header = 0; field(header, 100); ) {
    const size = parseInt(field(header + 124, 12), 8);
    const path = `${HOME}/${field(header, 100)}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(tar, header + TAR_BLOCK, size), { canOwn: true });
    header += TAR_BLOCK * (1 + Math.ceil(size / TAR_BLOCK));
  }
}
