"""The browser for the tests and benchmarks. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

# Playwright turns off storage partitioning, which denies iframes the storage that they have for real users.
# A list of our own replaces its list. Without the WebUI features, a window opens in a third the time.
_OFF = (
    "Translate MediaRouter OptimizationHints HttpsUpgrades PaintHolding SpareRendererForSitePerProcess "
    "WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton "
    "PreloadTopChromeWebUI"
)
FLAGS = [f"--disable-features={','.join(_OFF.split())}", "--disable-gpu"]


def find(playwright: Playwright) -> str | None:
    """A browser on PATH, else Playwright's own."""
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=[*FLAGS, *flags])


def launch_profile(playwright: Playwright, folder: Path, *flags: str) -> BrowserContext:
    """A browser that keeps its caches and storage in a folder, as a person's does."""
    chromium = playwright.chromium
    return chromium.launch_persistent_context(folder, executable_path=find(playwright), args=[*FLAGS, *flags])


def install() -> None:
    """If there is no browser, try Playwright's own, and then Debian's if we are root."""
    has_apt = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    installer = [sys.executable, "-m", "playwright"]
    with sync_playwright() as playwright:
        if find(playwright):
            return
        print("Installing Chromium for the tests.", flush=True)
        if _succeeds(*installer, "install", "--no-shell", "chromium"):
            if has_apt:
                _succeeds(*installer, "install-deps", "chromium")
        elif has_apt:
            _succeeds("apt-get", "update")
            _succeeds("apt-get", "install", "--yes", "--no-install-recommends", "chromium")
        found = find(playwright)
    if not found:
        sys.exit("The tests need Chromium or Chrome on PATH, and none could be installed.")


def _succeeds(*command: str) -> bool:
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, capture_output=True, env=unattended).returncode == 0


if __name__ == "__main__":
    install()
