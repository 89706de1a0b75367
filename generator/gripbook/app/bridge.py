"""The one function that JavaScript calls."""

import json
from importlib import import_module
from typing import Any

from gripbook.engine.errors import InputError

Json = dict[str, Any]


def handle(text: str) -> str:
    """Passes a request to `respond` in `gripbook.app.TO.requests`, which is imported only when first asked for."""
    request = json.loads(text)
    try:
        reply = import_module(f"gripbook.app.{request['to']}.requests").respond(request)
    except InputError as error:
        reply = {"error": error.message, "field": error.field}
    return json.dumps(reply)
