// Tries each relay with the game's own code: one connection posts an event, and another waits for it.
import { randomBytes } from "node:crypto";
import { json } from "node:stream/consumers";
import WebSocket from "ws";
import { Relays } from "../../static/js/together/relays.js";

const PATIENCE_MS = 12_000;
const SETTLING_MS = 500; // For both subscriptions to be in place.
const CONTENT_BYTES = 8000; // About what a host posts for three guests at the end of a round.

// A socket that is given up while it opens reports an error, which would end the process.
globalThis.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.on("error", () => {});
  }
};

function trial(url) {
  return new Promise((resolve) => {
    const topic = randomBytes(32).toString("hex");
    let postedAt;
    const giveUp = () => {
      const relays = ends.map((end) => end.all[0]);
      const { state, reason } = relays.find((relay) => relay.reason) ?? relays[0];
      resolve({ state, reason });
    };
    const post = () => {
      postedAt = Date.now();
      ends[0].post(randomBytes(CONTENT_BYTES).toString("base64"));
    };
    const clock = { now: Date.now, set: giveUp }; // The game sets its clock whenever no relay works.
    const listener = {
      opened: () => ends.every((end) => end.connected().length) && setTimeout(post, SETTLING_MS),
      heard: () => resolve({ ms: Date.now() - postedAt }),
    };
    const ends = [0, 1].map(() => new Relays([url], topic, clock, listener));
    for (const end of ends) end.open();
    setTimeout(giveUp, PATIENCE_MS);
  });
}

const trials = await Promise.all((await json(process.stdin)).map(trial));
process.stdout.write(JSON.stringify(trials), () => process.exit());
