// Splits the trimmed interpreter into an early half and a late one, or makes the probe that finds what is early.
//
// Both halves keep every function at its index, so no code is rewritten. In place of a function of the other half
// stands a stub, which calls it through the table `links`. The late half shares the early one's memory, tables,
// globals and tags.
import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { earlyData } from "./data.mjs";
import { withMargin } from "./margin.mjs";
import {
  constant,
  counted,
  dataSection,
  join,
  Kind,
  list,
  name,
  number,
  Op,
  read,
  Section,
  withLength,
  write,
} from "./wasm.mjs";

const SHARED = [
  [Section.Table, Kind.Table],
  [Section.Memory, Kind.Memory],
  [Section.Tag, Kind.Tag],
  [Section.Global, Kind.Global],
];

const { wasm, profile, out } = await json(process.stdin);
const module = read(readFileSync(wasm));
const { functions, exports, sections } = module;
const [reach, links] = [exports.get("reach").index, exports.get("links").index];
const defined = [...functions.keys()].filter((index) => functions[index].body);
const codeSection = (bodyOf) => list(defined.map((index) => withLength(bodyOf(index))));

const wanted = ({ ran, names }) => new Set([reach, ...(ran ? withMargin(module, ran, names) : defined)]);
const made = profile ? halves(wanted(profile)) : { "probe.wasm": probe() };
for (const [file, content] of Object.entries(made)) writeFileSync(`${out}/${file}`, content);

/** The whole interpreter, in which each function reports its index to `missing` until its slot is filled. */
function probe() {
  const reporting = (index) => {
    const { body, begins } = functions[index];
    const report = index === reach ? [] : [constant(index), Op.call, number(reach), Op.drop];
    return join(body.subarray(0, begins), report, body.subarray(begins));
  };
  return write([...new Map(sections).set(Section.Code, codeSection(reporting)), [Section.Custom, name("probe")]]);
}

function halves(isEarly) {
  const [early, late] = [true, false].map((side) => defined.filter((index) => isEarly.has(index) === side));
  const calledBy = (half) => half.flatMap((index) => [...functions[index].calls]);
  const exported = [...exports.values()].filter(({ kind }) => kind === Kind.Function).map(({ index }) => index);
  const among = (half, wanted) => half.filter(Set.prototype.has, new Set(wanted));
  const earlyLinked = among(early, calledBy(late));
  const lateLinked = among(late, [...calledBy(early), ...module.table, ...exported]);
  const slots = new Map([...earlyLinked, ...lateLinked].map((index, slot) => [index, slot]));

  const code = (side) =>
    codeSection((index) => {
      const { body, arity, type } = functions[index];
      if (isEarly.has(index) === side) return body;
      if (!slots.has(index)) return join(0, Op.unreachable, Op.end);
      const parameters = Array.from({ length: arity }, (_, n) => [Op.local_get, number(n)]);
      const slot = [constant(slots.get(index)), side ? [Op.call, number(reach)] : []];
      return join(0, parameters, slot, Op.call_indirect, number(type), links, Op.end);
    });
  const filling = (half) => [2, links, constant(slots.get(half[0]) ?? 0), Op.end, 0, list(half.map(number))];

  const { memory, stretches } = earlyData(module, (index) => isEarly.has(index));
  const shared = sharedThings();
  return {
    "pyodide.wasm": write(
      new Map(sections)
        .set(Section.Export, extended(Section.Export, shared.exports))
        .set(Section.Element, extended(Section.Element, [filling(earlyLinked)]))
        .set(Section.Code, code(true))
        .set(Section.Data, dataSection(memory)),
    ),
    "pyodide-late.wasm": write([
      [Section.Type, sections.get(Section.Type)],
      [Section.Import, extended(Section.Import, shared.imports)],
      [Section.Function, sections.get(Section.Function)],
      [Section.Element, list([filling(lateLinked)])],
      [Section.Code, code(false)],
      [Section.Data, dataSection(module.memory, stretches)],
    ]),
  };
}

/** The early half's exports, and the late half's imports of them in the order that keeps their indices. */
function sharedThings() {
  const things = SHARED.flatMap(([section, kind]) => {
    const imported = module.imports.filter((one) => one.kind === kind).length;
    return module.entries[section].map((type, n) => ({ kind, type, index: imported + n, label: name(`${kind}.${n}`) }));
  });
  return {
    exports: things.map(({ label, kind, index }) => [label, kind, number(index)]),
    imports: things.map(({ label, kind, type }) => [name("early"), label, kind, type]),
  };
}

/** A section with more entries at its end. */
function extended(section, entries) {
  const { count, rest } = counted(sections.get(section));
  return join(number(count + entries.length), rest, entries);
}
