// The runtime's downloads: counts their bytes, and fails as soon as one breaks or all stall.

const STALL_LIMIT_MS = 30_000;

export class DownloadError extends Error {}

export class Downloads {
  #files;
  #onProgress;
  #total;
  #arrived = 0;
  #pending = [];
  #stopper = new AbortController();
  #stallTimer;
  #onStall;

  /** `files` gives each file's address and size, by name. */
  constructor(files, onProgress) {
    this.#files = files;
    this.#onProgress = onProgress;
    this.#total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  }

  /** A module. The browser shows no bytes of an import, so it counts once it is whole. */
  script(name) {
    const { address, size } = this.#files[name];
    return this.#track(address, async () => {
      const module = await import(new URL(address, document.baseURI).href);
      this.#count(size);
      return module;
    });
  }

  /** A style sheet, applied to the page. */
  styles(address) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: address });
    document.head.append(link);
    return this.#track(address, () => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
  }

  /** A WebAssembly module, compiled while it arrives. */
  wasm(name) {
    return this.#read(name, (response) => {
      // Only the untouched response lets the browser cache the compiled code, but it must have the right type.
      const headers = { "Content-Type": "application/wasm" };
      const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
      return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
    });
  }

  /** The bytes inside a gzipped file. */
  archive(name) {
    return this.#read(name, ({ body }) =>
      new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    );
  }

  /** Settles once all that was asked for has arrived, or with a DownloadError. */
  finished() {
    return new Promise((resolve, reject) => {
      this.#onStall = () => reject(new DownloadError("The download stalled."));
      this.#count(0);
      Promise.all(this.#pending).then(resolve, reject);
    }).finally(() => clearTimeout(this.#stallTimer));
  }

  cancel() {
    this.#stopper.abort();
  }

  /** What `use` makes of a response, once the whole file is known to have come. */
  #read(name, use) {
    const { address, size } = this.#files[name];
    const made = this.#track(address, async () => {
      const response = await fetch(address, { signal: this.#stopper.signal });
      if (!response.ok) throw new Error(`status ${response.status}`);
      const reader = response.clone().body.getReader();
      const outcome = Promise.allSettled([use(response)]);
      let length = 0;
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        length += chunk.value.length;
        this.#count(chunk.value.length);
      }
      // A Wi-Fi login page, or a host's catch-all page, arrives with status 200.
      if (length !== size) throw new Error(`${length} bytes in place of ${size}`);
      return outcome;
    }).then(([{ value, reason }]) => value ?? Promise.reject(reason));
    this.#pending.push(made);
    return made;
  }

  #track(address, download) {
    const result = download().catch((cause) => {
      throw new DownloadError(`${address}: ${cause.message ?? "not loaded"}`, { cause });
    });
    this.#pending.push(result);
    return result;
  }

  #count(bytes) {
    if (this.#stopper.signal.aborted) return;
    this.#arrived += bytes;
    this.#onProgress(Math.min(1, this.#arrived / this.#total));
    clearTimeout(this.#stallTimer);
    this.#stallTimer = setTimeout(this.#onStall, STALL_LIMIT_MS);
  }
}
