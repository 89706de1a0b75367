"""The error that stops a build."""


class BuildError(Exception):
    """Something that the person building can fix. The message says what, and in which file and line."""
