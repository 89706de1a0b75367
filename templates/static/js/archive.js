// Reads what publish/archive.py writes.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files by path */

/** @param {Blob} archive */
export function inflate(archive) {
  return new Response(archive.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {ArrayBuffer} inflated
 * @returns {Files}
 */
export function filesIn(inflated) {
  const bytes = new Uint8Array(inflated);
  let at = bytes.indexOf(10) + 1;
  const files = new Map();
  for (const [path, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.set(path, bytes.subarray(at, at + length));
    at += length;
  }
  return files;
}
