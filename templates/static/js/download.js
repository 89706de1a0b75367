// Downloads that report their progress, and give up on silence rather than on slowness.

const PATIENCE_MS = 30_000;

export class DownloadError extends Error {}

/**
 * Starts a download. `response` is there as soon as its headers are, and `body` once it has all arrived.
 * @param {URL | string} url
 * @param {(bytes: number) => void} onBytes told the size of each piece
 * @param {RequestInit} [options]
 */
export function download(url, onBytes, options) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), PATIENCE_MS);
  const response = fetch(url, { ...options, signal: stalled.signal });

  async function read() {
    const copy = (await response).clone();
    if (!copy.ok || !copy.body) throw new Error(`status ${copy.status}`);
    const reader = copy.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), PATIENCE_MS);
      pieces.push(piece.value);
      onBytes(piece.value.length);
    }
    return new Blob(pieces);
  }

  const body = read()
    .catch((cause) => Promise.reject(new DownloadError(`${url}: ${cause}`)))
    .finally(() => clearTimeout(timer));
  return { response, body };
}
