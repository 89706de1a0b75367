"""The one error that is the user's to fix."""


class InputError(ValueError):
    """Input that the rules can't use. `field` names the input to blame, where one is known."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message
