/** Files that the user chooses. Each function rejects with an Error whose message is for the user. */

/**
 * The bytes go to Python as they are, because it works out their encoding.
 * @param {Blob} file
 * @param {number} megabytes the most that it may be
 */
export async function base64(file, megabytes = Infinity) {
  return (await contents(file, megabytes, "readAsDataURL")).split("base64,")[1] ?? "";
}

/**
 * The browser's own decoding, for a backup, which must open without Python.
 * @param {Blob} file
 * @param {number} megabytes the most that it may be
 */
export function textOf(file, megabytes) {
  return contents(file, megabytes, "readAsText");
}

/** @param {Blob} file @param {number} megabytes @param {"readAsDataURL" | "readAsText"} way @returns {Promise<string>} */
function contents(file, megabytes, way) {
  return new Promise((resolve, reject) => {
    if (file.size > megabytes * 1e6) throw new Error(`This file is larger than ${megabytes} MB, which is the limit.`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("The browser couldn't open this file. It may have been moved or changed."));
    reader[way](file);
  });
}
