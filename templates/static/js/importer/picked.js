/** Sorts what the GM chose or dropped into collections, which are folders and zips, and single files. */

/** @typedef {{path: string, file: File}} InFolder */
/** @typedef {{name: string, zip: File} | {name: string, list: () => Promise<InFolder[]>}} Picked */
/** @typedef {{collections: Picked[], files: File[]}} Sorted */

/** From either picker. @param {File[]} chosen @returns {Sorted} */
export function sorted(chosen) {
  const name = chosen[0]?.webkitRelativePath.split("/")[0];
  if (name) {
    const list = async () => chosen.map((file) => ({ path: file.webkitRelativePath.slice(name.length + 1), file }));
    return { collections: [{ name, list }], files: [] };
  }
  const isZip = (/** @type {File} */ file) => /\.zip$/i.test(file.name);
  const collections = chosen.filter(isZip).map((zip) => ({ name: zip.name, zip }));
  return { collections, files: chosen.filter((file) => !isZip(file)) };
}

/** @param {DataTransfer} transfer @returns {Sorted} */
export function dropped(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const isFolder = (/** @type {DataTransferItem} */ item) => item.webkitGetAsEntry()?.isDirectory;
  const { collections, files } = sorted(items.flatMap((item) => (isFolder(item) ? [] : (item.getAsFile() ?? []))));
  const folders = items.filter(isFolder).map((item) => /** @type {FileSystemEntry} */ (item.webkitGetAsEntry()));
  const listed = folders.map((top) => ({ name: top.name, list: () => filesUnder(top, top.fullPath.length + 1) }));
  return { collections: [...collections, ...listed], files };
}

/** @param {FileSystemEntry} entry @param {number} start where each path begins @returns {Promise<InFolder[]>} */
async function filesUnder(entry, start) {
  if (entry.isFile) {
    const file = await new Promise((got, failed) => /** @type {FileSystemFileEntry} */ (entry).file(got, failed));
    return [{ path: entry.fullPath.slice(start), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  // A reader gives a hundred or so at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((got, failed) => reader.readEntries(got, failed));
    if (!some.length) return found.flat(2);
    found.push(await Promise.all(some.map((each) => filesUnder(each, start))));
  }
}
