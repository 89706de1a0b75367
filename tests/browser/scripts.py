"""Reaching the page's own modules from `evaluate`."""

# Its src is relative to the first page that this document showed.
_SHELL = """new URL(
  document.querySelector("script[type=module]").getAttribute("src"), performance.getEntriesByType("navigation")[0].name
)"""


def script(name):
    """An expression, for an async function, that gives a module such as "python.js"."""
    return f"(await import(new URL('{name}', {_SHELL})))"


PYTHON = script("python.js")
# The file that holds Python's memory, and its size. It is written just after the first answer.
SNAPSHOT = """(await navigator.storage.getDirectory()
  .then((top) => top.getDirectoryHandle("gripbook %2Fgripbook%2F", { create: true }))
  .then((ours) => ours.getFileHandle("snapshot", { create: true })))"""
SNAPSHOT_SIZE = f"(await {SNAPSHOT}.getFile()).size"
# This waits for the worker to close the file.
CUT_SNAPSHOT_SHORT = f"""async () => {{
  while ({SNAPSHOT_SIZE} < 1e6) await new Promise((again) => setTimeout(again, 50));
  await navigator.locks.request("gripbook %2Fgripbook%2Fsnapshot", async () => {{
    const file = await {SNAPSHOT}.createWritable({{ keepExistingData: true }});
    await file.truncate(1000);
    await file.close();
  }});
}}"""
# Takes the name of the error that storage then throws.
REFUSE_WRITES = "Storage.prototype.setItem = () => { throw new DOMException('', '%s'); }; undefined"
