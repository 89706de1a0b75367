"""Traces an exception to the line of the house rule that it came through."""

from typing import NamedTuple

from gripbook.engine.errors import InputError

# Each house module has a global of this name, which holds the name of its file.
FILE_NAME = "__house_file__"


class HouseFault(NamedTuple):
    module: str
    file_name: str
    line: int
    reason: str

    @property
    def message(self) -> str:
        """For someone at the table, who may not be the one who wrote it."""
        return f"The house rule in “{self.file_name}” went wrong at line {self.line} ({self.reason})."


def house_fault(error: BaseException) -> HouseFault | None:
    """The innermost such line, if there is one."""
    found, step = None, error.__traceback__
    while step:
        names = step.tb_frame.f_globals
        if FILE_NAME in names:
            found = HouseFault(names["__name__"], names[FILE_NAME], step.tb_lineno, reason_for(error))
        step = step.tb_next
    return found


def reason_for(error: BaseException) -> str:
    return str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}".removesuffix(": ")
