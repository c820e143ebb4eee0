/** A folder's files, each by its path from the folder's own name. @typedef {Map<string, File>} Folder */

/** These hold no code of the user's, and may hold thousands of files. @param {string} name */
const isPassedOver = (name) => [".git", "node_modules", ".venv"].includes(name);

let dropsOfSeveral = 0;

/** @param {FileSystemEntry} entry @param {Folder} found */
async function gatherByEntry(entry, found) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return void found.set(entry.fullPath.slice(1), file);
  }
  if (isPassedOver(entry.name)) return;
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // Each call gives only some of them.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return;
    for (const child of more) await gatherByEntry(child, found);
  }
}

/** @param {FileSystemHandle} handle @param {string} path @param {Folder} found */
async function gatherByHandle(handle, path, found) {
  if (handle instanceof FileSystemFileHandle) return void found.set(path, await handle.getFile());
  if (isPassedOver(handle.name)) return;
  for await (const child of /** @type {FileSystemDirectoryHandle} */ (handle).values()) {
    await gatherByHandle(child, `${path}/${child.name}`, found);
  }
}

/** Chromium will not read entries for a page that was opened from disk, but it has handles.
 * @param {DataTransferItem} item @param {Folder} found */
async function gatherItem(item, found) {
  const entry = item.webkitGetAsEntry();
  const handle = location.protocol === "file:" ? await item.getAsFileSystemHandle?.() : undefined;
  if (handle) await gatherByHandle(handle, handle.name, found);
  else if (entry) await gatherByEntry(entry, found);
}

/** Nothing, unless a folder was dropped. It must be called during the drop event. @param {DataTransfer} transfer */
export function droppedFolder(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory)) return undefined;
  /** @type {Folder} */
  const found = new Map();
  // Moodle has a folder for each student, and a game has folders beside its files. Either may be dropped together.
  const top = items.length === 1 ? "" : `dropped-${++dropsOfSeveral}/`;
  return Promise.all(items.map((item) => gatherItem(item, found))).then(() => new Map([...found].map(([path, file]) => [top + path, file])));
}

/** @returns {Promise<Folder>} */
export function askForAFolder() {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
    input.onchange = input.oncancel = () => resolve(new Map([...(input.files ?? [])].map((file) => [file.webkitRelativePath, file])));
    input.click();
  });
}
