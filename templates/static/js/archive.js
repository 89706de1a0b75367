// Reads what publish/archive.py writes.

/**
 * @param {Blob} archive
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} its files, by path
 */
export async function unpack(archive) {
  const plain = archive.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(plain).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const files = new Map();
  for (const [path, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.set(path, bytes.subarray(at, at + length));
    at += length;
  }
  return files;
}
