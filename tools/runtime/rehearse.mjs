// Plays a built site from its start, with every level and language, while its late files never come.
//
// Prints the `files` that Python opened and, if the site's interpreter is the probe, the `functions` that ran.
// It fails if a late file is needed. `seed` picks the deals and the moves.
import process from "node:process";
import { json } from "node:stream/consumers";
import { openPage } from "./page.mjs";
import { begin, fidget, leave, play, resume, waitFor } from "./player.mjs";

const { folder, seed, levels, languages } = await json(process.stdin);
const found = { functions: [], files: [] };

// Node would print the whole line at fault, which in a minified script is a long one.
process.on("uncaughtException", (error) => {
  process.stderr.write(String(error.stack).slice(0, 3000));
  process.exit(1);
});

let state = seed + 1;
function random(below) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * below);
}

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  if (!imports?.halves) return instantiate(module, imports);
  const { __syscall_openat: open } = imports.env;
  imports.env.__syscall_openat = (directory, path, ...rest) => {
    const memory = Buffer.from(instance.exports.memory.buffer);
    found.files.push(memory.toString("utf8", path, memory.indexOf(0, path)));
    return open(directory, path, ...rest);
  };
  if (WebAssembly.Module.customSections(module, "probe").length) {
    imports.halves.missing = (index) => {
      found.functions.push(index);
      instance.exports.links.set(index, instance.exports.reach);
    };
  }
  const instance = await instantiate(module, imports);
  return instance;
};

console.debug = () => {};
await openPage(folder, random);
document.querySelector('[data-action="start"]').click();
await fidget();
await leave();
await resume();
await play(Infinity, random);

for (const [number, level] of levels.entries()) {
  await leave();
  const [lang, players] = [languages[(number + 1) % languages.length], number % 2 ? "2" : "4"];
  await begin({ level, lang, players, target: "1", seed: `þ${seed}`, pace: number ? "instant" : "normal" });
  await play(Infinity, random);
}

await leave();
await begin({ level: levels[0], players: "4", reveal: "partner", size: "large" });
await play(Infinity, random);
await waitFor("match-over");

// Sooner or later a search is dropped half way or has no kernel, and the collector visits every kind of object.
const SOONER_OR_LATER = `
import gc
from alkort import PACK, Round, Rules, bots
bots.kernel.from_page, bots.master.EFFORT = None, 20
bots.choose(Round.deal(Rules(), PACK).after("KD").view(2), "master")
def search(): yield from (step for step in range(2))
next(search())
gc.unfreeze()
gc.collect()`;
const { interpreter } = JSON.parse(document.querySelector("script[type=py]").getAttribute("config"));
(await (await import(interpreter)).loadPyodide()).runPython(SOONER_OR_LATER);
process.stdout.write(JSON.stringify(found), () => process.exit());
