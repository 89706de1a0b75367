/** Files that the user chooses. */

/** The bytes go to Python as they are, because it works out their encoding. @param {File} file @returns {Promise<string>} */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Throws an Error with a message for the user. @param {File} file @param {number} megabytes the most that it may be */
export async function textOf(file, megabytes) {
  if (file.size > megabytes * 1e6) throw new Error(`This file is larger than ${megabytes} MB, which is the limit.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("This isn't a text file in UTF-8, so it wasn't exported from Gripbook.");
  }
}
