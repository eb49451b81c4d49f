import argparse
import os
import platform
import sys

from playwright.sync_api import sync_playwright

from alkort.cli.command import is_site
from alkort.cli.server import SiteServer
from tools.bench import growth, memory, screens, start, tasks
from tools.paths import DIST
from tools.testing import chromium

PARTS = {
    "start": start.measure,
    "tasks": tasks.measure,
    "screens": screens.measure,
    "memory": memory.measure,
    "growth": growth.measure,
}

parser = argparse.ArgumentParser(prog="python -m tools.bench", description="Measure the site in dist.")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
parts = parser.parse_args().parts or list(PARTS)
if unknown := [part for part in parts if part not in PARTS]:
    parser.error(f"there is no part named {unknown[0]!r}; choose from {', '.join(PARTS)}")
if not is_site(DIST):
    parser.error("there is no site to measure; run `make site`")

all_met = True
with SiteServer(DIST).running() as server, sync_playwright() as playwright:
    server.compress_ahead()
    with chromium.launch(playwright) as browser:
        print(f"Chromium {browser.version}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    for part in parts:
        for figure in PARTS[part](playwright, server.url):
            print(figure, flush=True)
            all_met &= figure.is_met
sys.exit(0 if all_met else 1)
