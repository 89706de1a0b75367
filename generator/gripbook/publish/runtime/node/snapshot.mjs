// Starts Pyodide and saves its memory, for compile.mjs. Usage: node snapshot.mjs NPM_FOLDER SNAPSHOT
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, snapshot] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "node_modules/pyodide/pyodide.mjs")).href);
const pyodide = await loadPyodide({ _makeSnapshot: true, env: { PYTHONNODEBUGRANGES: "1" } });
writeFileSync(snapshot, pyodide.makeMemorySnapshot());
