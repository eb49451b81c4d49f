// "Which card wins?", for a player who has pressed Play while Python is still on its way.
import questions from "alkort:warm-up";
import { values } from "./menu/choices.js";
import { all, find, showOnly } from "./menu/page.js";

// It comes up for a wait that looks long enough for a question, or that has been long whatever it looks like.
const WORTH_A_QUESTION_MS = 2500;
const LOOK_AFTER_MS = 400;
// Someone who has done nothing for this long is not answering.
const ATTENTION_MS = 12_000;

const root = find("[data-warm-up]");
const part = (selector) => /** @type {HTMLProgressElement} */ (root.querySelector(selector));
const answers = all('[data-warm="answer"]');

let number = 0;
let progress = 0;
let activeAt = -Infinity;
let looking;
let onClosed = () => {};

export const noteDownload = (fraction) => (progress = fraction);

/** Bring it up if the download turns out slow. */
export function offerWarmUp() {
  const [since, from] = [performance.now(), progress];
  looking ??= setInterval(() => {
    const waited = performance.now() - since;
    const toGo = (waited * (1 - progress)) / (progress - from);
    if (progress < 1 && Math.max(waited, toGo) > WORTH_A_QUESTION_MS) open();
  }, LOOK_AFTER_MS);
}

/** Call when the game could begin. Resolves at once, unless the player is answering: then when they have done. */
export async function finishWarmUp() {
  clearInterval(looking);
  await new Promise((resume) => setTimeout(resume)); // A tap may have been kept waiting while Python started.
  if (root.hidden || !isAnswering()) return;
  showOnly("stage", "ready");
  part("progress").value = 1;
  part('[data-warm="deal"]').hidden = false;
  await new Promise((done) => {
    onClosed = () => done(undefined);
    looking = setInterval(() => isAnswering() || onClosed(), LOOK_AFTER_MS);
  });
}

export function closeWarmUp() {
  clearInterval(looking);
  root.hidden = true;
  find("#menu").inert = false;
  onClosed();
}

const isAnswering = () => performance.now() - activeAt < ATTENTION_MS;

function open() {
  // Its styles come with the game's. And someone who reads the rules or sets an option has something to do already.
  if (getComputedStyle(root).position !== "fixed" || find("dialog[open]")) return;
  clearInterval(looking);
  root.hidden = false;
  find("#menu").inert = true;
  ask();
}

const question = () => questions[values.lang][number % questions[values.lang].length];

function ask() {
  show(null);
  if (document.hasFocus()) part("h2").focus({ preventScroll: true });
}

/** Draw the question, and its answer if a card has been `chosen`. */
function show(chosen) {
  const { cards, winner, reason, spoken } = question();
  const isAnswered = chosen !== null;
  root.toggleAttribute("data-answered", isAnswered);
  cards.forEach(({ face, grade, name, badge }, place) => {
    const [button, card] = [answers[place], /** @type {HTMLElement} */ (answers[place].firstElementChild)];
    const outcome = place === winner ? "won" : place === chosen ? "mistaken" : "lost";
    button.dataset.outcome = isAnswered ? outcome : "";
    button.setAttribute("aria-disabled", String(isAnswered));
    Object.assign(card.dataset, { face, grade: isAnswered ? grade : "ranked" });
    card.setAttribute("aria-label", name);
    card.querySelector(".rank").textContent = face[0];
    Object.assign(card.querySelector(".badge"), { textContent: badge }).classList.toggle("worded", grade === "seven");
  });
  showOnly("guess", isAnswered && (chosen === winner ? "right" : "wrong"));
  part(".reason").textContent = isAnswered ? reason : "";
  part(".told .sr-only").textContent = isAnswered ? spoken : "";
}

const actions = {
  answer({ value }) {
    if (root.hasAttribute("data-answered")) return;
    show(Number(value));
    part('[data-warm="next"]').focus({ preventScroll: true });
  },
  next() {
    number++;
    ask();
  },
  deal: () => onClosed(),
  close() {
    closeWarmUp();
    find('[data-action="start"]').focus();
  },
};

for (const type of ["pointerdown", "keydown", "click"])
  root.addEventListener(type, () => (activeAt = performance.now()));
root.addEventListener("keydown", ({ key }) => key === "Escape" && actions.close());
root.addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLButtonElement} */ (/** @type {Element} */ (target).closest("[data-warm]"));
  actions[button?.dataset.warm]?.(button);
});
