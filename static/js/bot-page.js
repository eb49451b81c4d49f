// Only a site made with `--bot FILE` loads this. It offers that bot in the menu, and minds the worker that runs it.
import { find } from "./menu/page.js";

// The worker interrupts Python by itself, and so can name the line. This is for a loop that heeds nothing.
const GRACE_MS = 2000;

const bot = JSON.parse(find("#own-bot").textContent);
const page = Reflect.get(window, "alkort");
let worker;
let lastAnswer = Promise.resolve();

/** Resolves to what alkort/app/own_bot/answers.py wrote, or to a fault in the same form. */
function answerTo(question, seed) {
  let timer;
  return new Promise((resolve) => {
    const fail = (mishap, found = "") => {
      worker?.terminate();
      worker = undefined;
      // Python can no longer say where it was.
      const line = bot.source.split("\n").findIndex((text) => text.startsWith("def choose")) + 1;
      resolve(JSON.stringify({ mishap, found, path: bot.path, line }));
    };
    try {
      worker ??= new Worker(bot.worker, { type: "module" });
    } catch (refusal) {
      // A sandboxed frame may have no worker.
      return fail("NOT_RUN", refusal.message);
    }
    worker.onerror = (event) => {
      event.preventDefault();
      fail("NOT_RUN", event.message ?? bot.worker);
    };
    worker.onmessage = ({ data }) => {
      if (data) resolve(data);
      else timer = setTimeout(fail, bot.limit + GRACE_MS, "TOO_SLOW");
    };
    worker.postMessage({ ...bot, question, seed });
  }).finally(() => clearTimeout(timer));
}

page.askOwnBot = (question, seed, onAnswer) => {
  // One at a time: after an undo, the bot may still be busy with a question that no longer matters.
  lastAnswer = lastAnswer.then(() => answerTo(question, seed)).then(onAnswer);
};
page.choose("bot_name", bot.name);
if (!page.asked.level) page.choose("bot", "opponents");
