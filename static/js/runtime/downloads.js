// A set of downloads: counts their bytes, and fails as soon as one has broken twice or all have stalled.

const STALL_LIMIT_MS = 30_000;

export class DownloadError extends Error {}

export class Downloads {
  #files;
  #onProgress;
  #arrived = new Map();
  #stopper = new AbortController();
  #stallTimer;
  #onAllArrived;
  #fail;

  allArrived = new Promise((resolve) => (this.#onAllArrived = resolve));
  /** Never resolves. Rejects with the first error of any download. */
  failure = new Promise((_, reject) => (this.#fail = reject));

  /** `files` gives each file's address and size, by name. */
  constructor(files, onProgress) {
    this.#files = files;
    this.#onProgress = onProgress;
    this.failure.catch(() => {}); // It may come before anyone waits for it.
    this.#report();
  }

  /** A module's exports, and its `url`. The browser shows no bytes of an import, so it counts once it is whole. */
  script(name) {
    return this.#unseen(name, async (url) => ({ url, ...(await import(url)) }));
  }

  /** A style sheet, applied to the page. */
  styles(name) {
    return this.#unseen(name, (href) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
      return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
    });
  }

  /** A WebAssembly module, compiled once it is here. Unlike a stream, that is done away from the main thread. */
  wasm(name) {
    const bytes = this.#twice(name, async (cache) => this.#read(name, await this.#fetch(name, cache)));
    const compiling = bytes.then((whole) => WebAssembly.compile(whole));
    compiling.catch(this.#fail);
    return compiling;
  }

  /** A WebAssembly module, compiled while it arrives. */
  streamedWasm(name) {
    const compiling = this.#twice(name, async (cache) => {
      const response = await this.#fetch(name, cache);
      const counting = this.#read(name, response.clone());
      // Only the untouched response lets the browser cache the compiled code, but it must have the right type.
      const headers = { "Content-Type": "application/wasm" };
      const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
      const module = WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
      // An error in compiling is the browser's own only if the whole file came, so it is held back until then.
      await Promise.all([module.catch(() => {}), counting]);
      return { module };
    }).then(({ module }) => module);
    compiling.catch(this.#fail);
    return compiling;
  }

  stop() {
    clearTimeout(this.#stallTimer);
    this.#stopper.abort();
  }

  /** A file that `load` has the browser fetch by itself. */
  #unseen(name, load) {
    const url = new URL(this.#files[name].address, document.baseURI).href;
    return this.#twice(name, async (cache) => {
      const isRetry = cache === "reload";
      if (isRetry) await this.#read(name, await this.#fetch(name, cache));
      // A page remembers that an address failed, but not for the same address with a fragment.
      const loaded = await load(isRetry ? `${url}#again` : url);
      this.#count(name, this.#files[name].size);
      return loaded;
    });
  }

  /** A wrong answer can be in the cache, marked as good for a year. The second try goes past it, and mends it. */
  #twice(name, download) {
    const result = download("default")
      .catch(() => download("reload"))
      .catch((cause) => {
        throw new DownloadError(`${this.#files[name].address}: ${cause.message ?? "not loaded"}`, { cause });
      });
    result.catch(this.#fail);
    return result;
  }

  async #fetch(name, cache) {
    const response = await fetch(this.#files[name].address, { cache, signal: this.#stopper.signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return response;
  }

  async #read(name, { body }) {
    const [reader, bytes] = [body.getReader(), new Uint8Array(this.#files[name].size)];
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, length);
      length += chunk.value.length;
      this.#count(name, length);
    }
    // A Wi-Fi login page, or a host's catch-all page, arrives with status 200.
    if (length !== bytes.length) throw new Error(`${length} bytes in place of ${bytes.length}`);
    return bytes;
  }

  #count(name, bytes) {
    this.#arrived.set(name, Math.min(bytes, this.#files[name].size));
    if (!this.#stopper.signal.aborted) this.#report();
  }

  #report() {
    const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
    const share = sum([...this.#arrived.values()]) / sum(Object.values(this.#files).map(({ size }) => size));
    this.#onProgress(share);
    clearTimeout(this.#stallTimer);
    if (share === 1) this.#onAllArrived();
    else this.#stallTimer = setTimeout(this.#fail, STALL_LIMIT_MS, new DownloadError("The download stalled."));
  }
}
