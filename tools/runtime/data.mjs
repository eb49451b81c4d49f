// Finds, in the interpreter's memory, the tables and texts that the game can do without.
//
// Code that reads data which was cut gets zeros and no error. So every stretch is found from the code that uses it,
// and the build fails if it does not look as expected.
import { Kind } from "./wasm.mjs";

const SMALLEST_TABLES = 50_000;
const SPACE = 32;
const SIGNATURE_END = ")\n--\n\n";

// From libffi's first table to zlib's lie those of liblzma, bzip2, SQLite and Zstandard.
const LIBRARIES = { from: "ffi_type_void", to: "crc32_z", modules: ["_ctypes", "_lzma", "_bz2", "_sqlite3", "_zstd"] };

/** The exports by which the trimmed module is read here. */
export const isLandmark = (name) =>
  name.startsWith("PyInit_") || ["PyImport_Inittab", LIBRARIES.from, LIBRARIES.to].includes(name);

/**
 * The memory without what only late functions can read, and the `stretches` that the late half must write again.
 * None of those is ever written to.
 */
export function earlyData(module, isEarly) {
  const memory = Buffer.from(module.memory);
  const tables = largeTables(module).filter(({ gates }) => !gates.some(isEarly));
  for (const { start, end } of tables) memory.fill(0, start, end);

  const [early, late] = [true, false].map((side) => module.functions.filter((_, index) => isEarly(index) === side));
  const [isPointedAt, isLate] = [pointers(module.memory, early), pointers(Buffer.alloc(memory.length), late)];
  const literals = stringLiterals(memory);
  for (let at = literals.start, end; at < literals.end; at = end + 1) {
    end = memory.indexOf(0, at);
    if (isLate[at] && !isPointedAt.subarray(at - 1, end + 1).includes(1)) memory.fill(0, at, end);
  }
  return { memory, stretches: [literals, ...tables] };
}

/** Tables that only certain C modules read. Nothing in a module can run before its `PyInit_`, one of the `gates`. */
export function largeTables(module) {
  const gates = (names) => names.map((name) => module.exports.get(`PyInit_${name}`).index);
  return [
    { ...unicodeTables(module), gates: gates(["unicodedata"]) },
    { ...libraryTables(module), gates: gates(LIBRARIES.modules) },
  ];
}

/** The linker puts C's string literals first, end to end. */
function stringLiterals(memory) {
  const start = memory.findIndex(Boolean);
  const end = memory.indexOf("\0\0", start);
  if (memory.subarray(start, end).filter((byte) => byte > 127).length > (end - start) / 100) {
    throw new Error("The memory no longer begins with text.");
  }
  return { start, end };
}

/** Marks each address that a word in the memory, or a constant in one of the functions, could stand for. */
function pointers(memory, functions) {
  const isPointedAt = new Uint8Array(memory.length);
  for (let at = 0; at + 4 <= memory.length; at += 4) isPointedAt[memory.readUInt32LE(at)] = 1;
  for (const { constants = [], readsAt = [] } of functions)
    for (const at of [...constants, ...readsAt]) isPointedAt[at] = 1;
  return isPointedAt;
}

function unicodeTables(module) {
  const readers = functionsOf(module, /^PyInit_unicodedata$/);
  const addresses = readers.flatMap((index) => [...module.functions[index].readsAt]);
  return stretch(module, addresses, readers, "unicodedata");
}

export function libraryTables(module) {
  const start = addressOf(module, LIBRARIES.from);
  const end = Math.min(...module.functions[module.exports.get(LIBRARIES.to).index].readsAt);
  const symbols = [...module.exports.keys()].filter((name) => module.exports.get(name).kind === Kind.Global);
  const among = symbols.filter((name) => start <= addressOf(module, name) && addressOf(module, name) < end);
  if (end - start < SMALLEST_TABLES || !among.every((name) => /^(ffi|lzma|BZ2|sqlite3|ZSTD)/.test(name))) {
    throw new Error(`The libraries' tables are not together now: ${among}`);
  }
  return { start, end };
}

/** Takes the codecs for Chinese, Japanese and Korean out of Python's built-in modules, and blanks their tables. */
export function removeEastAsianCodecs(module) {
  const { memory } = module;
  const builtIn = memory.readUInt32LE(addressOf(module, "PyImport_Inittab"));
  const entries = [];
  for (let at = builtIn; memory.readUInt32LE(at); at += 8) entries.push(Buffer.from(memory.subarray(at, at + 8)));
  const kept = entries.filter((entry) => !textAt(memory, entry.readUInt32LE(0)).startsWith("_codecs_"));
  memory.fill(0, builtIn, builtIn + 8 * entries.length).set(Buffer.concat(kept), builtIn);

  const readers = functionsOf(module, /^PyInit__codecs_/);
  const indexes = readers
    .flatMap((index) => [...module.functions[index].constants])
    .filter((at) => rowsAt(memory, at).length);
  const { start, end } = stretch(
    module,
    indexes.flatMap((at) => rowsAt(memory, at)),
    readers,
    "the East Asian codecs",
  );
  for (const at of indexes.filter((at) => rowsAt(memory, at).every((row) => start <= row && row <= end)))
    memory.fill(0, at, at + 256 * 8);
  memory.fill(0, start, end);
}

// A codec finds a character through 256 entries of { pointer to a row, first byte, last byte }.
function rowsAt(memory, at) {
  if (at < 0 || at + 256 * 8 > memory.length) return [];
  const entries = Array.from({ length: 256 }, (_, n) => memory.subarray(at + 8 * n, at + 8 * n + 8));
  const isEntry = (entry) => entry.readUInt32LE(0) < at && entry[4] <= entry[5] && !entry.readUInt16LE(6);
  return entries.every(isEntry) ? entries.map((entry) => entry.readUInt32LE(0)).filter(Boolean) : [];
}

/** Blanks the large tables of functions that `whole` has and `trimmed` has lost. */
export function blankOrphanedTables(whole, trimmed) {
  const symbols = [...whole.exports.keys()].filter((name) => /POW(10|5)_(INV_)?SPLIT/.test(name));
  const owners = {
    iconv: [...whole.functions[whole.exports.get("iconv").index].constants],
    "C++'s printing of floats": symbols.map((name) => addressOf(whole, name)),
  };
  for (const [owner, addresses] of Object.entries(owners)) {
    const { start, end } = stretch(trimmed, addresses, [], owner);
    const inside = addresses.filter((address) => start <= address && address < end);
    if (trimmed.functions.some(({ constants }) => inside.some((address) => constants?.has(address)))) {
      throw new Error(`The tables of ${owner} are in use now.`);
    }
    trimmed.memory.fill(0, start, end);
  }
}

/** Blanks the docstrings of what is written in C. Their signatures stay, since `inspect` reads them. */
export function blankDocstrings(module) {
  const { memory, functions } = module;
  const starts = [...methods(module)].flatMap(({ doc }) =>
    doc && !textAt(memory, doc).includes(SIGNATURE_END) ? doc + 1 : [],
  );
  for (let at = memory.indexOf(SIGNATURE_END); at >= 0; at = memory.indexOf(SIGNATURE_END, at + 1)) {
    starts.push(at + SIGNATURE_END.length);
  }
  // The linker lets one string be the tail of another, so a docstring is kept from where anything points into it.
  const isPointedAt = pointers(memory, functions);
  const literals = stringLiterals(memory); // Zeros among them would hide where they end.
  for (const start of starts) {
    for (let at = start; memory[at] && !isPointedAt[at]; at++) memory[at] = at < literals.end ? SPACE : 0;
  }
}

/** The C functions that Python can call, each listed as four words: its name, its pointer, flags and a docstring. */
export function* methods({ memory, table }) {
  const isText = (at, pattern) => at < memory.length && pattern.test(textAt(memory, at));
  for (let at = 0; at + 16 <= memory.length; at += 4) {
    const index = table[memory.readUInt32LE(at + 4)];
    if (!index) continue;
    const [name, , flags, doc] = [0, 4, 8, 12].map((offset) => memory.readUInt32LE(at + offset));
    if (flags && flags < 0x400 && isText(name, /^\w+$/)) {
      yield { name: textAt(memory, name), index, doc: isText(doc, /^(?=.* )[\n -~]{20,}$/s) ? doc : 0 };
    }
  }
}

/** Puts smaller bytecode in place of each frozen module's. Python ignores the zeros after it. */
export function replaceFrozenModules({ memory }, replacements) {
  for (const [before, after] of replacements.map((pair) => pair.map((hex) => Buffer.from(hex, "hex")))) {
    const at = memory.indexOf(before);
    if (at < 0 || after.length > before.length) throw new Error("A frozen module is not as Python gave it.");
    memory.fill(0, at, at + before.length).set(after, at);
  }
}

/**
 * The longest stretch from one of `addresses` to another in which no function but `readers` reads.
 * The linker keeps one C file's tables together, so all that lies between is that file's.
 */
function stretch({ functions, memory }, addresses, readers, owner) {
  const foreign = new Set(functions.flatMap(({ readsAt = [] }, at) => (readers.includes(at) ? [] : [...readsAt])));
  let longest = { start: 0, end: 0 };
  let start;
  for (const address of [...addresses.filter((at) => at in memory), ...foreign].sort((a, b) => a - b)) {
    start = foreign.has(address) ? undefined : (start ?? address);
    if (address - start > longest.end - longest.start) longest = { start, end: address };
  }
  if (longest.end - longest.start < SMALLEST_TABLES) throw new Error(`The tables of ${owner} were not found.`);
  return longest;
}

/** The functions of some C modules. Each one's begin with its `PyInit_`, and end where the next module's does. */
function functionsOf({ exports }, pattern) {
  const starts = [...exports].filter(([name]) => name.startsWith("PyInit_")).sort(([, a], [, b]) => a.index - b.index);
  return starts.flatMap(([name, { index }], n) =>
    pattern.test(name) ? Array.from({ length: starts[n + 1][1].index - index }, (_, step) => index + step) : [],
  );
}

function addressOf({ exports, globals }, symbol) {
  if (exports.get(symbol)?.kind !== Kind.Global) throw new Error(`Pyodide has no ${symbol} now.`);
  return globals[exports.get(symbol).index];
}

const textAt = (memory, at) => memory.toString("latin1", at, memory.indexOf(0, at));
