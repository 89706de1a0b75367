"""Where content and templates are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parents[1]
CONTENT = _HOME / "content"
TEMPLATES = _HOME / "templates"
