// Keeps the screen on while anything wants that. A browser may refuse, and then the screen just dims.

const holders = new Set();
let locks = [];

export function keepAwake(holder, isWanted) {
  if (isWanted) holders.add(holder);
  else holders.delete(holder);
  // The browser lets go whenever the tab is hidden, and Safari grants a lock only during a click.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, ask);
  releaseUnwanted();
  ask();
}

async function ask() {
  if (!holders.size || document.hidden || locks.some((lock) => !lock.released)) return;
  const lock = await navigator.wakeLock?.request("screen").catch(() => null);
  if (lock) locks.push(lock);
  releaseUnwanted();
}

function releaseUnwanted() {
  if (holders.size) return;
  for (const lock of locks) lock.release();
  locks = [];
}
