"""Takes the README's picture and the link preview from the built site: `python -m tools.testing.pictures`."""

import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from alkort.cli.server import SiteServer
from tools.paths import ROOT, STATIC
from tools.testing import chromium
from tools.testing.driver import Driver

# A deal in which the player is last to play, with a strong and varied hand.
SEED = "vetur569"

PHONE_FONT = ":root { --body-font: Roboto, system-ui; }"
PREVIEW_STYLE = """
#menu :is(.menu-bar, .on-cloth > :not(.top-cards)) { display: none; }
#menu { --top-card: 54px; --sky-height: 170px; }
#menu .welcome { padding: 0; }
#menu h1 { font-size: 4rem; }
#menu .pitch { font-size: 0.85rem; }
#menu .portrait { width: 84px; }
#menu .on-cloth { flex: 0 0 106px; padding-top: 4px; }
"""


def take_table(browser: Browser, url: str, path: Path) -> None:
    page = _page(browser, 1180, 740, scale=1)
    Driver(page, url).start(seed=SEED, level="club")
    page.evaluate("document.activeElement.blur()")
    page.mouse.move(0, 0)
    _shoot(page, path)


def take_preview(browser: Browser, url: str, path: Path) -> None:
    page = _page(browser, 600, 315, scale=2)
    Driver(page, url).open()
    page.add_style_tag(content=PREVIEW_STYLE)
    _shoot(page, path)


def _page(browser: Browser, width: int, height: int, scale: int) -> Page:
    return browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        color_scheme="dark",
        locale="en",
        bypass_csp=True,
        service_workers="block",
    )


def _shoot(page: Page, path: Path) -> None:
    page.add_style_tag(content=PHONE_FONT)
    page.wait_for_timeout(1500)  # For the fonts and the court cards.
    page.screenshot(path=path)
    if shutil.which("pngquant"):  # Every visitor stores the preview, and this takes off two thirds.
        subprocess.run(["pngquant", "--force", "--output", path, path], check=True)
    print(f"Wrote {path.relative_to(ROOT)}")


def main() -> None:
    with SiteServer(ROOT / "dist").running() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        take_table(browser, server.url, ROOT / "docs" / "table.png")
        take_preview(browser, server.url, STATIC / "preview.png")


if __name__ == "__main__":
    main()
