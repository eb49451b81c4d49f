// The search's compiled inner loops. The game gives the same answers without them, only later.
import { DownloadError, Downloads } from "./downloads.js";

const PAUSE_MS = 4000;

/** Resolves to a `Call`, as alkort/bots/kernel has it. `file` has the module's address and size. */
export async function fetchKernel(file) {
  const downloads = new Downloads({ file }, () => {});
  try {
    return caller(new WebAssembly.Instance(await downloads.wasm("file")));
  } catch (error) {
    console.warn("The search goes on without its kernel:", error);
    await new Promise((tryAgain) => error instanceof DownloadError && setTimeout(tryAgain, PAUSE_MS));
    return fetchKernel(file);
  } finally {
    downloads.stop();
  }
}

/** @param {{ exports: any }} instance */
function caller({ exports }) {
  const mailbox = new Uint8Array(exports.memory.buffer, exports.mailbox());
  return (name, request) => {
    mailbox.set(request);
    return mailbox.subarray(0, exports[name]());
  };
}
