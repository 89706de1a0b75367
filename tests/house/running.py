"""House rules are global to a process, so every test that loads any runs the command in a process of its own."""

import re
import subprocess
import sys
from pathlib import Path

MANUAL = (Path(__file__).parents[2] / "docs/house-rules.md").read_text(encoding="utf-8")
BEAR_HUG, OILED_AND_MUD = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
SAMPLE = Path(__file__).with_name("sample_rules.py")


def gripbook(*words):
    command = [sys.executable, "-m", "gripbook", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def python(script, *words):
    return subprocess.check_output([sys.executable, "-c", script, *map(str, words)], encoding="utf-8")
