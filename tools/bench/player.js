// Plays rounds from inside the page, so that none of Playwright's own work is measured.
async (rounds) => {
  const needed = {
    "your-turn": 'button[data-move]:not([aria-disabled="true"])',
    "round-over": '[data-action="continue"]',
    "match-over": '[data-action="rematch"]',
  };
  const pause = () => new Promise((resolve) => setTimeout(resolve, 4));

  let wasOver = document.body.dataset.state.endsWith("-over");
  for (let played = 0; ; await pause()) {
    const { state } = document.body.dataset;
    if (state === "error") throw new Error(document.body.textContent);
    const isOver = state.endsWith("-over");
    if (isOver && !wasOver && ++played === rounds) return;
    wasOver = isOver;
    if (needed[state]) [...document.querySelectorAll(needed[state])].at(-1)?.click();
  }
};
