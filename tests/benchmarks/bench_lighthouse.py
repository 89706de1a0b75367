"""Lighthouse's four scores, on its default simulated phone."""

import json
import os
import subprocess

from tests.benchmarks.harness import FLAGS, Measure
from tests.browser import chromium

LIGHTHOUSE = "lighthouse@12.8.2"
PAGES = ("rules/core/", "monsters/5e/roper/")


def measures(bench):
    # The flags that Playwright starts Chromium with for the tests.
    flags = " ".join(["--headless", "--no-sandbox", *chromium.QUIET, *FLAGS])
    environment = os.environ | {"CHROME_PATH": chromium.find(bench.playwright)}
    for page in PAGES:
        command = ["npx", "--yes", LIGHTHOUSE, bench.host.url + page, f"--chrome-flags={flags}"]
        command += ["--output=json", "--quiet", "--no-enable-error-reporting"]
        report = json.loads(subprocess.check_output(command, env=environment))
        for category in report["categories"].values():
            name = f"Lighthouse {category['title']} ({page})"
            yield Measure(name, round(category["score"] * 100), must=95, aim=100, higher_is_better=True)
            for audit in (report["audits"][ref["id"]] for ref in category["auditRefs"] if ref["weight"]):
                if audit["score"] is not None and audit["score"] < 0.9:
                    yield Measure(f"… loses on: {audit['title']}", round(audit["score"] * 100))
