"""Checks on how a screen is laid out, and on whether everyone can use it."""

from pathlib import Path

from tools.paths import NODE_MODULES

SIZES = [(320, 480), (480, 320), (360, 640), (667, 331), (768, 1024), (1024, 768), (1280, 800), (1920, 1080)]
EMBED_SIZES = [(280, 480), (400, 500), (800, 480), (800, 600)]
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

LAYOUT_FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")


def layout_faults(page, sizes=SIZES, may_scroll=False):
    """By size: what scrolls, is cut off, covers something else or is too small."""
    found, is_large = {}, page.evaluate("document.documentElement.dataset.size === 'large'")
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        is_tablet = min(width, height) >= 768
        limits = {
            "leastText": (18 if is_large else 14) if is_tablet else 11,
            "leastCardWidth": 44 if width in (360, 1280) else 30 if width >= 320 else 24,
            "mayScroll": may_scroll,
        }
        if faults := page.evaluate(LAYOUT_FAULTS, limits):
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
