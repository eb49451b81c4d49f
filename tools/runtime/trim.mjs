// Cuts from npm's Pyodide what the game can never reach, and readies the rest for split.mjs.
import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import binaryen from "binaryen";
import {
  blankDocstrings,
  blankOrphanedTables,
  isLandmark,
  libraryTables,
  removeEastAsianCodecs,
  replaceFrozenModules,
} from "./data.mjs";
import { sweep } from "./glue.mjs";
import { dataSection, read, Section, write } from "./wasm.mjs";

// Binaryen may write any feature that it is allowed, and these are what the oldest browsers that we name have.
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "CallIndirectOverlong",
  "ExceptionHandling",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
];

const { pyodide, pyscript, frozen, out } = await json(process.stdin);
const source = readFileSync(`${pyodide}/pyodide.asm.mjs`, "utf8");
const users = [`${pyodide}/pyodide.mjs`, pyscript].map((path) => readFileSync(path, "utf8"));
const glueFor = ({ imports }) => sweep(source, new Set(imports.map(({ name }) => name)), users);

const bytes = readFileSync(`${pyodide}/pyodide.asm.wasm`);
const whole = read(bytes);
libraryTables(whole); // It can check them best while every symbol still has its name.
const { usesExport } = glueFor(whole);

const features = FEATURES.reduce((all, name) => all | binaryen.Features[name], 0);
const module = binaryen.readBinary(bytes, features);
for (const name of whole.exports.keys()) if (!usesExport(name) && !isLandmark(name)) module.removeExport(name);
module.runPasses(["remove-unused-module-elements"]);
addLinks(module);
binaryen.setOptimizeLevel(2);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);

const trimmed = read(Buffer.from(module.emitBinary()));
blankOrphanedTables(whole, trimmed);
removeEastAsianCodecs(trimmed);
replaceFrozenModules(trimmed, frozen);
blankDocstrings(trimmed);
trimmed.sections.set(Section.Data, dataSection(trimmed.memory)).delete(Section.DataCount);
writeFileSync(`${out}/pyodide.wasm`, write(trimmed.sections));
writeFileSync(`${out}/emscripten.js`, glueFor(trimmed).script);

/** Adds the table through which the halves call each other, and `reach`, which sees to it that a slot is filled. */
function addLinks(module) {
  const { i32, none, funcref } = binaryen;
  const size = module.getNumFunctions() + 2;
  module.addTable("links", size, size);
  module.addTableExport("links", "links");
  module.addFunctionImport("missing", "halves", "missing", i32, none);
  const slot = () => module.local.get(0, i32);
  const isEmpty = module.ref.is_null(module.table.get("links", slot(), funcref));
  const body = module.block(null, [module.if(isEmpty, module.call("missing", [slot()], none)), slot()], i32);
  module.addFunction("reach", i32, i32, [], body);
  module.addFunctionExport("reach", "reach");
}
