// Reads a WebAssembly module into plain data, and encodes the few things that the build writes back.
import wasmparser from "wasmparser";

const { BinaryReader, BinaryReaderState: State, OperatorCode, OperatorCodeNames, bytesToString } = wasmparser;
export const { ExternalKind: Kind, SectionCode: Section } = wasmparser;
export const Op = OperatorCode;

// A run of zeros shorter than this is not worth the address of a new segment, once compressed.
const GAP_BETWEEN_SEGMENTS = 128;

/**
 * - `sections`: the bytes of each, by its code, in order.
 * - `functions`: by index, the imported ones first. Each has its `type` and `arity`. The others also have a `body`,
 *   where its code `begins`, whom it `calls`, its `constants`, and those of them that it `readsAt` as addresses.
 * - `entries`: the bytes of the type of each table, memory, global and tag, by its section.
 * - `table`: the function that each of C's function pointers stands for.
 * - `memory`: as it is at the start.
 */
export function read(bytes) {
  const module = { sections: new Map(), functions: [], imports: [], exports: new Map(), table: [] };
  Object.assign(module, { entries: {}, globals: [] });
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(bytes).buffer, 0, bytes.length);
  const [arities, segments, defined] = [[], [], []];
  let section, sectionStart, current, constant;
  let recent = [];

  for (let from = 0; reader.read(); from = reader.position) {
    const { state, result, position } = reader;
    // A section's first entry comes with the count of them.
    const entry = (end) =>
      from === sectionStart ? counted(bytes.subarray(from, end)).rest : bytes.subarray(from, end);
    switch (state) {
      case State.ERROR:
        throw reader.error;
      case State.BEGIN_SECTION:
        [section, sectionStart] = [result.id, position];
        module.sections.set(section, sized(bytes.subarray(from + 1)));
        if (section === Section.Custom) reader.skipSection();
        break;
      case State.TYPE_SECTION_ENTRY:
        arities.push(result.params.length);
        break;
      case State.IMPORT_SECTION_ENTRY:
        module.imports.push({ name: bytesToString(result.field), kind: result.kind });
        if (result.kind === Kind.Function) module.functions.push({ type: result.funcTypeIndex });
        if (result.kind === Kind.Global) module.globals.push(undefined);
        break;
      case State.FUNCTION_SECTION_ENTRY:
        defined.push(module.functions.length);
        module.functions.push({ type: result.typeIndex });
        break;
      case State.TABLE_SECTION_ENTRY:
      case State.MEMORY_SECTION_ENTRY:
      case State.TAG_SECTION_ENTRY:
      case State.BEGIN_GLOBAL_SECTION_ENTRY:
        module.entries[section] = [...(module.entries[section] ?? []), entry(position)];
        break;
      case State.END_GLOBAL_SECTION_ENTRY:
        module.globals.push(constant);
        break;
      case State.EXPORT_SECTION_ENTRY:
        module.exports.set(bytesToString(result.field), { kind: result.kind, index: result.index });
        break;
      case State.INIT_EXPRESSION_OPERATOR:
      case State.OFFSET_EXPRESSION_OPERATOR:
        if (result.code === Op.i32_const) constant = result.literal;
        if (result.code === Op.ref_func) module.table[constant++] = result.funcIndex;
        break;
      case State.DATA_SECTION_ENTRY_BODY:
        segments.push({ at: constant, data: result.data });
        break;
      case State.BEGIN_FUNCTION_BODY: {
        const body = sized(entry());
        const begins = position - (body.byteOffset - bytes.byteOffset);
        current = module.functions[defined.shift()];
        Object.assign(current, { body, begins, calls: new Set(), constants: new Set(), readsAt: new Set() });
        break;
      }
      case State.CODE_OPERATOR:
        note(current, result, recent);
        recent = [result, recent[0]];
    }
  }
  for (const one of module.functions) one.arity = arities[one.type];
  module.memory = Buffer.alloc(Math.max(...segments.map(({ at, data }) => at + data.length)) + 4);
  for (const { at, data } of segments) module.memory.set(data, at);
  return module;
}

function note(caller, operator, [last, lastButOne]) {
  if (operator.funcIndex !== undefined) caller.calls.add(operator.funcIndex);
  if (operator.code === Op.i32_const) caller.constants.add(operator.literal);
  if (operator.memoryAddress && OperatorCodeNames[operator.code].includes("load")) {
    const base = last.code === Op.i32_add ? lastButOne : last;
    if (base.code === Op.i32_const) caller.readsAt.add(base.literal + operator.memoryAddress.offset);
  }
}

/** The number with which `bytes` begin, and the rest of them. */
export function counted(bytes) {
  const length = bytes.findIndex((byte) => byte < 128) + 1;
  const count = bytes.subarray(0, length).reduceRight((sum, byte) => sum * 128 + (byte & 127), 0);
  return { count, rest: bytes.subarray(length) };
}

/** The bytes that follow their length. */
function sized(bytes) {
  const { count, rest } = counted(bytes);
  return rest.subarray(0, count);
}

/** Joins bytes, buffers and lists of them. */
export const join = (...parts) =>
  Buffer.concat(parts.flat(Infinity).map((part) => (typeof part === "number" ? Uint8Array.of(part) : part)));

export const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
const signed = (value) => (value < 64 ? [value] : [(value & 127) | 128, ...signed(value >>> 7)]);
export const constant = (value) => [Op.i32_const, ...signed(value)];
export const list = (items) => join(number(items.length), items);
export const withLength = (bytes) => join(number(bytes.length), bytes);
export const name = (text) => withLength(Buffer.from(text));

/** A module of these `[code, bytes]` sections. */
export const write = (sections) =>
  join(
    Buffer.from("\0asm\x01\0\0\0"),
    [...sections].map(([code, bytes]) => [code, withLength(bytes)]),
  );

/** A data section that fills these stretches of the memory. */
export function dataSection(memory, stretches = [{ start: 0, end: memory.length }]) {
  const gap = Buffer.alloc(GAP_BETWEEN_SEGMENTS);
  const segments = [];
  for (const { start, end } of stretches) {
    for (let at = start; at < end; at++) {
      if (!memory[at]) continue;
      const next = memory.indexOf(gap, at);
      const until = next < 0 ? end : Math.min(next, end);
      segments.push([0, constant(at), Op.end, withLength(memory.subarray(at, until))]);
      at = until;
    }
  }
  return list(segments);
}
