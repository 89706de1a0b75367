"""The rules. Standard library only and no I/O, so the same code runs in the build, the tests and the browser."""
