"""How these systems say no."""

from gripbook.engine.errors import InputError


class RefusedError(InputError):
    """An action that makes no sense as things stand. Nothing was mistyped, so another action may still be chosen."""

    def __init__(self, message: str, field: str = "action") -> None:
        super().__init__(message, field)
