// Half of Python's memory is zeros. Leaving those pages out halves what is stored, and read on each return.

const PAGE = 1 << 16;

/** @param {Uint8Array<ArrayBuffer>} memory whose length is a multiple of 4 */
export function withoutZeros(memory) {
  const pages = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, number) => {
    const page = memory.subarray(number * PAGE, (number + 1) * PAGE);
    return new Int32Array(page.buffer, page.byteOffset, page.length / 4).some(Boolean) ? page : null;
  });
  const headers = { Length: String(memory.length), Pages: pages.map((page) => (page ? 1 : 0)).join("") };
  return new Response(new Blob(pages.filter((page) => page !== null)), { headers });
}

/** @param {Response} saved what `withoutZeros` made */
export async function withZeros(saved) {
  const memory = new Uint8Array(Number(saved.headers.get("Length")));
  const pages = new Uint8Array(await saved.arrayBuffer());
  let at = 0;
  for (const [number, used] of [...(saved.headers.get("Pages") ?? "")].entries()) {
    if (used === "0") continue;
    const page = memory.subarray(number * PAGE, (number + 1) * PAGE);
    page.set(pages.subarray(at, at + page.length));
    at += page.length;
  }
  if (at !== pages.length) throw new Error("The snapshot is damaged");
  return memory;
}
