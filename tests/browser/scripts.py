"""Reaching the page's own modules from `evaluate`."""

# Its src is relative to the first page that this document showed.
_SHELL = """new URL(
  document.querySelector("script[type=module]").getAttribute("src"), performance.getEntriesByType("navigation")[0].name
)"""


def script(name):
    """An expression, for an async function, that gives a module such as "python.js"."""
    return f"(await import(new URL('{name}', {_SHELL})))"


PYTHON = script("python.js")
# Takes the name of the error that storage then throws.
REFUSE_WRITES = "Storage.prototype.setItem = () => { throw new DOMException('', '%s'); }; undefined"
