"""Finds a Chromium for the tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import fonts

ADVICE = "Install Chromium or Chrome, or set GRIPBOOK_CHROMIUM to its path."
QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    # Desktop Chromium builds these pages for each window's address bar, which takes seconds. A phone's doesn't.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
]
# A name for this machine that the browser doesn't trust as it does 127.0.0.1, like a laptop's address on the wifi.
INSECURE_HOST = "laptop.test"
# The benchmarks do without these, since a reader's browser does.
THRIFTY = [
    "--disable-gpu",
    # Tabs in one process share their compiled WebAssembly.
    "--process-per-site",
    # Most Pythons here stop before optimizing their code would pay.
    "--js-flags=--wasm-tiering-budget=1000000000",
]


def find(playwright):
    names = [os.environ.get("GRIPBOOK_CHROMIUM", ""), playwright.chromium.executable_path]
    names += ["chromium", "google-chrome", "chromium-browser"]
    names += ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    path = find(playwright)
    if not path:
        raise RuntimeError(ADVICE)
    environment = os.environ | {"FONTCONFIG_FILE": str(fonts.CONFIGURATION)}
    flags = [*QUIET, *THRIFTY, f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", "--no-proxy-server"]
    return playwright.chromium.launch(executable_path=path, args=flags, env=environment)


def installers():
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        yield ["sh", "-c", "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"]
    yield [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]


def main():
    with sync_playwright() as playwright:
        for command in installers():
            if find(playwright):
                return
            print("Installing Chromium for the browser tests", flush=True)
            subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
        if not find(playwright):
            sys.exit(ADVICE)


if __name__ == "__main__":
    main()
