// The build puts this at the top of the worker. Paths are from the site's root.
declare const MANIFEST: {
  version: string;
  pyodide: string;
  wasm: { path: string; size: number };
  lockFile: object;
  packs: Record<string, { path: string; size: number; xz: boolean }>;
};
