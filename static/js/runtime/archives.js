// Puts Python's files in its file system. tools/runtime/archives.py makes the archives.

/**
 * Unpack an early archive into `folder`. The files of its late twin are there too, but empty: Python finds them as
 * it would any other, and opening one fetches the twin first.
 */
export function unpack(archive, FS, folder, late) {
  const { twin } = index(archive);
  const write = (path, bytes) => FS.writeFile(`${folder}/${path}`, bytes, { canOwn: true });
  const folders = new Set(
    [...Object.keys(index(archive).sizes), ...twin.paths].map((path) => path.replace(/[^/]*$/, "")),
  );
  for (const inner of folders) FS.mkdirTree(`${folder}/${inner}`);
  for (const [path, bytes] of files(archive)) write(path, bytes);

  const empty = twin.paths.map((path) => FS.create(`${folder}/${path}`));
  const operations = empty[0]?.stream_ops;
  const fetchingFirst = { ...operations, open: () => late.fetchNow(twin.name) };
  for (const file of empty) file.stream_ops = fetchingFirst;
  late.installers[twin.name] = (lateArchive) => {
    for (const file of empty) file.stream_ops = operations;
    for (const [path, bytes] of files(lateArchive)) write(path, bytes);
  };
}

const section = (archive, name) => WebAssembly.Module.customSections(archive, name)[0];
const index = (archive) => JSON.parse(new TextDecoder().decode(section(archive, "index")));

function* files(archive) {
  const packed = new Uint8Array(section(archive, "contents"));
  const sizes = Object.entries(index(archive).sizes);
  const contents = withZeros(
    packed,
    sizes.reduce((total, [, size]) => total + size, 0),
  );
  let at = 0;
  for (const [path, size] of sizes) {
    yield [path, contents.subarray(at, at + size)];
    at += size;
  }
}

/** Two zeros are followed by the count of those left out. */
function withZeros(packed, length) {
  const bytes = new Uint8Array(length);
  for (let from = 0, to = 0; to < length; from++, to++) {
    bytes[to] = packed[from];
    if (packed[from] !== 0 || packed[from + 1] !== 0) continue;
    from += 2;
    to += 1 + packed[from];
  }
  return bytes;
}
