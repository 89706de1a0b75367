// Draws an SVG as a square PNG. Usage: node draw.mjs NPM_FOLDER PICTURE.svg SIZE PICTURE.png
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, svg, size, png] = process.argv.slice(2);
const resvg = join(home, "node_modules/@resvg/resvg-wasm");
const { initWasm, Resvg } = await import(pathToFileURL(join(resvg, "index.mjs")).href);
await initWasm(readFileSync(join(resvg, "index_bg.wasm")));
const picture = new Resvg(readFileSync(svg), { fitTo: { mode: "width", value: Number(size) } });
writeFileSync(png, picture.render().asPng());
