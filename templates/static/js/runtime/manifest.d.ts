// The build supplies manifest.js. Paths are from the site's root.
declare const manifest: {
  version: string;
  pyodide: string;
  wasm: { path: string; size: number };
  lockFile: object;
  packs: Record<string, { path: string; size: number }>;
};
export default manifest;
