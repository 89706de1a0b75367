"""The one function that JavaScript calls."""

import json
from importlib import import_module
from typing import Any

from gripbook.engine.errors import InputError
from gripbook.engine.house_faults import house_fault

Json = dict[str, Any]

_IN_THE_KIT = {
    "sheet": "kit.sheet.view",
    "receiving": "kit.sheet.receiving",
    "calculator": "kit.calculating",
    "advice": "kit.matchup.counsel",
    "threat": "kit.matchup.threat",
}


def handle(text: str) -> str:
    """Passes a request to the `respond` of the tool that it is `to`, which is imported only when first asked for."""
    request = json.loads(text)
    module = _IN_THE_KIT.get(request["to"]) or f"tools.{request['to']}.requests"
    try:
        reply = import_module(f"gripbook.app.{module}").respond(request)
    except InputError as error:
        reply = {"error": error.message, "field": error.field}
    except Exception as error:
        if not (fault := house_fault(error)):
            raise
        reply = {"error": fault.message, "field": None, "cause": "house rule"}
    return json.dumps(reply)
