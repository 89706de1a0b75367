"""The fields that carry a fight from one action to the next."""

from gripbook.app.kit.fields import Number, Switch, When


def during(*actions: str) -> When:
    """For a field that counts only in these actions."""
    return {"action": actions}


def written(field: Number | Switch, value: int) -> dict[str, str]:
    """The change that puts a value in its field. A number stops at the most that the field can read back."""
    if isinstance(field, Number):
        return {field.name: str(min(field.high, value))}
    return {field.name: "yes" if value else "no"}
