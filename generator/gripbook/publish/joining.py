"""Joins a worker's modules into one script, which then costs one request. Their top-level names must all differ."""

import re

from gripbook.folders import TEMPLATES

_MODULE_SYNTAX = re.compile(r"^import .*\n|^export ", re.MULTILINE)


def joined(*names: str) -> str:
    """The modules under js/, in the order given, without their imports and exports."""
    return "\n".join(map(_body, names))


def _body(name: str) -> str:
    code = _MODULE_SYNTAX.sub("", (TEMPLATES / "static/js" / name).read_text(encoding="utf-8"))
    return code.replace("import.meta.url", f'new URL("./{name}", import.meta.url)')
