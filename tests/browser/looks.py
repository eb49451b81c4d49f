"""Checks on how a screen is laid out, and on whether everyone can use it."""

from tools.paths import NODE_MODULES

SIZES = [(320, 480), (480, 320), (360, 640), (844, 390), (768, 1024), (1280, 800), (1920, 1080)]
EMBED_SIZES = [(280, 480), (400, 500), (800, 480), (800, 600)]
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

LAYOUT_FAULTS = """(leastCardWidth) => {
  const faults = [];
  const name = (element) => element.dataset.move ?? element.dataset.action ?? element.className;
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => [element, element.getBoundingClientRect()]);
  for (const root of [document.documentElement, ...document.querySelectorAll(".sheet")]) {
    if (root.scrollHeight > root.clientHeight + 1 || root.scrollWidth > root.clientWidth + 1) {
      faults.push(`${root.id || root.className || "the page"} scrolls`);
    }
  }
  const parts = boxes("button, .seat > :not(.dealer), .slot .card, "
    + ".status p, .exchanges p, .side-ladder, .finale > *, .tip");
  for (const [place, [element, box]] of parts.entries()) {
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
      faults.push(`${name(element)} is off the screen`);
    }
    for (const [other, its] of parts.slice(place + 1)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > 1 && down > 1) faults.push(`${name(element)} overlaps ${name(other)}`);
    }
  }
  for (const [card, box] of boxes(".held")) {
    if (box.width < leastCardWidth || box.height < 44) faults.push(`${name(card)} shows ${box.width} px`);
  }
  for (const [, box] of boxes(".slot .card")) {
    if (box.width < 24) faults.push(`a card in the trick is ${box.width} px wide`);
  }
  for (const [element] of boxes("#stage *, #menu *")) {
    const hasText = [...element.childNodes].some((node) => node.data?.trim());
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (hasText && size < 11) faults.push(`${name(element)} is tiny`);
  }
  return faults;
}"""


def layout_faults(page, sizes=SIZES):
    """By size: what scrolls, is cut off, covers something else or is too small."""
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        if faults := page.evaluate(LAYOUT_FAULTS, 44 if width in (360, 1280) else 30 if width >= 320 else 24):
            found[width, height] = faults
    return found


def axe_violations(page):
    """What axe-core finds against WCAG 2.2 AA, in both themes. They differ in colour alone."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
    found = []
    for theme, rules in (("light", WCAG_22_AA), ("dark", ["color-contrast"])):
        page.emulate_media(color_scheme=theme)
        report = page.evaluate("(rules) => axe.run({ runOnly: rules, resultTypes: ['violations'] })", rules)
        found += [
            (theme, rule["id"], node["html"]) for rule in report["violations"] for node in rule["nodes"]
        ]
    return found
