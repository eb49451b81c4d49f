// The functions that go into the early half though the rehearsal never ran them, since another match well might.
import { largeTables, methods } from "./data.mjs";

// Distances are in functions, which lie in the order of their source. Sizes are in bytes.
const NEIGHBOURS = { distance: 3, size: 200 };
const SAME_FILE = 20;
const LARGEST_CALLEE = 1000;

/** `ran` with its margin. `names` are all the names in the Python that a match loads. */
export function withMargin(module, ran, names) {
  const { functions, table } = module;
  const upTo = (size) => (index) => functions[index]?.body?.length <= size;
  const callees = (callers, size) => callers.flatMap((index) => [...(functions[index].calls ?? [])]).filter(upTo(size));

  // A type's other slots, such as its comparison or its iterator, lie beside those that ran.
  const steps = Array.from({ length: 2 * NEIGHBOURS.distance + 1 }, (_, step) => step - NEIGHBOURS.distance);
  const nearby = new Set(ran.flatMap((index) => steps.map((step) => index + step)));
  const slots = table.filter((index) => nearby.has(index)).filter(upTo(NEIGHBOURS.size));

  // A branch that was not taken may call a method, of a type or a module that is in use, that nothing else does.
  const isInUse = (index) => ran.some((other) => Math.abs(other - index) < SAME_FILE);
  const named = [...methods(module)].filter(({ name, index }) => names.includes(name) && isInUse(index));

  const likely = [...ran, ...named.map(({ index }) => index)];
  const called = callees(likely, LARGEST_CALLEE);
  const gates = largeTables(module).flatMap(({ gates }) => gates);
  const margin = [...likely, ...called, ...slots, ...callees([...called, ...slots], NEIGHBOURS.size)];
  return [...ran, ...margin.filter((index) => !gates.includes(index))];
}
