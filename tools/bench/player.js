// Plays rounds from inside the page, so that none of Playwright's own work is measured.
async (rounds) => {
  const needed = { "your-turn": 'button[data-move]:not([aria-disabled="true"])' };
  needed["round-over"] = '[data-action="continue"]';
  needed["match-over"] = '[data-action="rematch"]';
  const nextFrame = () => new Promise((resolve) => setTimeout(resolve, 4));

  let wasOver = document.body.dataset.state.endsWith("-over");
  for (let played = 0; ; await nextFrame()) {
    const { state } = document.body.dataset;
    if (state === "error") throw new Error(document.body.innerText);
    const isOver = state.endsWith("-over");
    if (isOver && !wasOver && ++played === rounds) return;
    wasOver = isOver;
    if (needed[state]) [...document.querySelectorAll(needed[state])].at(-1)?.click();
  }
};
