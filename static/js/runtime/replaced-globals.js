// The build puts these in place of the globals of the same names, inside PyScript's and Pyodide's loaders only.

const answered = (result) => {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
};

// PyScript opens a cache of packages before it starts Python, and never starts where storage is denied.
// We install no packages, so it gets an empty one.
const emptyStore = { getAllKeys: () => answered([]) };
export const indexedDB = {
  open: () => answered({ transaction: () => ({ objectStore: () => emptyStore }), close() {} }),
};

// A frame inside a plain-http page has no crypto.randomUUID. PyScript only wants a unique name.
const randomUUID = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export { randomUUID as "crypto.randomUUID" };

// Pyodide fetches its files late and by fixed names. It is given what the loader has already started on.
export const prefetched = new Map();
export const fetch = (address, options) =>
  prefetched.get(String(address).split("/").pop()) ?? globalThis.fetch(address, options);

// In place of the response for its WebAssembly, Pyodide was given a function that instantiates ours.
const instantiate = (instantiateOurs, imports) => instantiateOurs(imports);

export { instantiate as "WebAssembly.instantiateStreaming" };
