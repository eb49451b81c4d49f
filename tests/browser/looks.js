// What is wrong with the layout of the screen on top. tests/browser/looks.py runs it in the page.
({ leastText, leastCardWidth, mayScroll }) => {
  const faults = new Set();
  const root = document.querySelector("dialog[id][open]") ?? [...document.querySelectorAll("dialog[open]")].at(-1);
  const once =
    (measure, known = new Map()) =>
    (element) =>
      known.get(element) ?? known.set(element, measure(element)).get(element);
  const style = once((element) => getComputedStyle(element));
  const shows = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const boxOf = once((element) => element.getBoundingClientRect());
  const name = (element) => element.dataset.move ?? element.dataset.action ?? (element.className || element.localName);
  const sticksOutAcross = (inner, outer) => inner.left < outer.left - 1.5 || inner.right > outer.right + 1.5;
  const sticksOutDown = (inner, outer) => inner.top < outer.top - 1.5 || inner.bottom > outer.bottom + 1.5;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1.5;
  const pairs = (items) => items.flatMap((one, place) => items.slice(place + 1).map((other) => [one, other]));

  function* outwards(element) {
    for (let each = element; each && each !== root?.parentElement; each = each.parentElement) yield each;
  }

  /** Text for screen readers alone. */
  const isUnseen = once(
    (each) => each !== null && (style(each).clipPath === "inset(50%)" || isUnseen(each.parentElement)),
  );

  /** Each line of a text, as high as its letters rather than its font. */
  function linesOf(node, size) {
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const isUpright = style(node.parentElement).writingMode === "horizontal-tb";
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ x, y, width, height }) =>
        isUpright
          ? new DOMRect(x, y + height / 2 - 0.35 * size, width, 0.7 * size)
          : new DOMRect(x + width / 2 - 0.35 * size, y, 0.7 * size, height),
      );
  }

  /** Notes where a line leaves what holds it, and returns what it scrolls with. */
  function follow(line, words, element) {
    let isInFlow = true;
    for (const holder of outwards(element)) {
      const { overflowX, overflowY, backgroundColor, position, display } = style(holder);
      if (display === "contents" || display === "inline") continue;
      const box = boxOf(holder);
      const frames = isInFlow && (holder.matches("button") || backgroundColor !== "rgba(0, 0, 0, 0)");
      const scrolls = overflowY === "auto" || overflowY === "scroll" || holder === document.documentElement;
      const holdsDown = !scrolls && (frames || overflowY !== "visible");
      const holdsAcross = frames || scrolls || overflowX !== "visible";
      if ((holdsAcross && sticksOutAcross(line, box)) || (holdsDown && sticksOutDown(line, box))) {
        faults.add(`“${words}” does not fit in ${name(holder)}`);
        return holder;
      }
      if (scrolls || position === "sticky" || position === "fixed") return holder;
      if (frames || position === "absolute") isInFlow = false;
    }
  }

  const lines = [];
  const walker = document.createTreeWalker(root ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
    const words = node.data.trim().slice(0, 30);
    // A quip and a banner are meant to lie over the table for a moment.
    if (!words || element.closest("textarea, select, .quip, .banner") || !shows(element)) continue;
    const size = parseFloat(style(element).fontSize);
    if (!size || isUnseen(element)) continue;
    if (size < leastText && !element.closest("svg")) faults.add(`“${words}” is only ${size} px`);
    for (const line of linesOf(node, size)) lines.push({ line, node, words, layer: follow(line, words, element) });
  }
  for (const [one, other] of pairs(lines)) {
    if (one.node !== other.node && one.layer === other.layer && overlap(one.line, other.line)) {
      faults.add(`“${one.words}” overlaps “${other.words}”`);
    }
  }
  if (root) return [...faults];

  const shown = (selector) => [...document.querySelectorAll(selector)].filter(shows);
  for (const scroller of [document.documentElement, ...shown("#stage")]) {
    const excess = scroller.scrollHeight - scroller.clientHeight;
    if (excess > 1 && !mayScroll) faults.add(`the page scrolls by ${excess} px`);
  }
  const parts = shown("#stage :is(button, .seat > :not(.dealer), .slot .card, .status p, .exchanges p, .finale > *)");
  for (const [one, other] of pairs(parts)) {
    if (overlap(boxOf(one), boxOf(other))) faults.add(`${name(one)} overlaps ${name(other)}`);
  }
  for (const card of shown(".held")) {
    const { width, height } = boxOf(card);
    if (width < leastCardWidth || height < 44) faults.add(`${name(card)} shows ${width} px`);
  }
  for (const badge of shown(".held:not(:last-child) .badge")) {
    const card = badge.closest(".held");
    if (boxOf(badge).width > boxOf(card).width) faults.add(`the next card covers the badge of ${name(card)}`);
  }
  if (shown(".trick .card").some((card) => boxOf(card).width < 24)) faults.add("a card in the trick is tiny");
  if (shown(".side-ladder").some((ladder) => ladder.scrollHeight > ladder.clientHeight + 1)) {
    faults.add("the ranking is cut off");
  }
  return [...faults];
};
