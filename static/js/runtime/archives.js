// Puts Python's files in its file system. tools/site/runtime/archives.py makes the archives.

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
  const contents = section(archive, "contents");
  let at = 0;
  for (const [path, size] of Object.entries(index(archive).sizes)) {
    yield [path, new Uint8Array(contents, at, size)];
    at += size;
  }
}
