// Compiles Python inside Pyodide, for hosts whose own Python writes other bytecode.
// Usage: node compile.mjs NPM_FOLDER SNAPSHOT SOURCES.zip COMPILED.zip
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, snapshot, sources, compiled] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "node_modules/pyodide/pyodide.mjs")).href);

const pyodide = await loadPyodide({ _loadSnapshot: readFileSync(snapshot) });
pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
try {
  pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

with ZipFile("/sources.zip") as sources, ZipFile("/compiled.zip", "w") as compiled:
    for path in sources.namelist():
        code = compile(sources.read(path), path, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(path + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
  writeFileSync(compiled, pyodide.FS.readFile("/compiled.zip"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
