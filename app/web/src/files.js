import { messageOf } from "./dom.js";
import { askForAFolder } from "./folders.js";

const folder = "/files/";
const largestFile = 256e6;
const largestData = 1e6;

/** @typedef {{ handle: FileSystemFileHandle, modified: number, writing: Promise<void>, writes: number }} Held */

/** @param {string} name @param {Blob} blob */
function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name.replace(/.*\//, "") });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @returns {Promise<File[]>} */
function chooseWithInput() {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Whether it only serves a level, as a tileset does. @param {File} file */
async function isPartOfALevel(file) {
  // TypeScript has that ending too.
  if (/\.tsx$/i.test(file.name)) return /^\s*</.test(await file.slice(0, 1000).text());
  if (/\.(tsj|tx|tj|ldtkl|png|jpe?g)$/i.test(file.name)) return true;
  if (!/\.json$/i.test(file.name) || file.size > largestFile) return false;
  const text = await file.text();
  return !/"(layers|shapes)"/.test(text) && /"tilecount"|"type"\s*:\s*"(tileset|template)"/.test(text);
}

/** @param {string} svg @returns {Promise<Blob>} */
async function pngOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}

/**
 * The user's real files. The engine works on copies in memory. Where the browser gives a handle, a
 * copy is written back and follows its file; where it does not, a write is a download.
 */
export class UserFiles {
  /** @type {Map<string, Held>} */
  #held = new Map();
  /** @type {Map<string, string[]>} The files in each folder's copy. */
  #copied = new Map();
  #files;
  #kinds;
  #onFailure;

  /**
   * @param {MemoryFiles} files @param {Pick<App, "isCode" | "mayImport">} kinds
   * @param {(name: string, reason: string) => void} onFailure
   */
  constructor(files, kinds, onFailure) {
    this.#files = files;
    this.#kinds = kinds;
    this.#onFailure = onFailure;
    files.mkdirTree(folder);
    files.chdir(folder);
  }

  /**
   * Two files of one name must never share a copy, or a save could reach the wrong one.
   * @param {string} name @param {FileSystemFileHandle} [handle]
   */
  async #isFree(name, handle) {
    const other = this.#held.get(name)?.handle;
    if (other) return Boolean(handle && (await other.isSameEntry(handle)));
    return !(handle && this.#files.analyzePath(folder + name).exists);
  }

  /** @param {string} name @param {FileSystemFileHandle} [handle] */
  async #nameFor(name, handle) {
    for (let count = 1; ; ++count) {
      const candidate = count === 1 ? name : name.replace(/(\.[^.]*)?$/, ` (${count})$1`);
      if (await this.#isFree(candidate, handle)) return candidate;
    }
  }

  /** Imports go by name, so source files keep theirs, and stay together in the first folder that has room for all.
   * @param {(File | FileSystemFileHandle)[]} sources */
  async #folderFor(sources) {
    for (let count = 1; ; ++count) {
      const below = count === 1 ? "" : `code-${count}/`;
      const free = sources.map((one) => this.#isFree(below + one.name, one instanceof File ? undefined : one));
      if ((await Promise.all(free)).every(Boolean)) return below;
    }
  }

  /** Returns its copy's name. @param {File | FileSystemFileHandle} given @param {string} below */
  async take(given, below = "") {
    const handle = given instanceof File ? undefined : given;
    const file = given instanceof File ? given : await given.getFile();
    if (file.size > largestFile) throw new Error(`${file.name} is over 256 MB, which is the limit.`);
    const name = await this.#nameFor(below + file.name, handle);
    this.#files.mkdirTree(folder + below);
    this.#files.writeFile(folder + name, new Uint8Array(await file.arrayBuffer()));
    if (handle) this.#held.set(name, { handle, modified: file.lastModified, writing: Promise.resolve(), writes: 0 });
    return name;
  }

  /** Returns those to open. A level's other files only need to be beside it, where the engine finds
   * them by name, whatever folder the level gives.
   * @param {(File | FileSystemFileHandle)[]} given */
  async takeAll(given) {
    const main = [];
    const parts = [];
    const below = await this.#folderFor(given.filter((one) => this.#kinds.isCode(one.name)));
    for (const one of given) {
      const file = one instanceof File ? one : await one.getFile();
      // With no handle, a part keeps its name and replaces an earlier level's part of that name.
      if (await isPartOfALevel(file)) parts.push(await this.take(file));
      else main.push(await this.take(one, this.#kinds.isCode(one.name) ? below : ""));
    }
    return main.length > 0 ? main : parts;
  }

  /** Returns the copy's name, or none if it is empty. @param {import("./folders.js").Folder} given */
  async takeFolder(given) {
    const top = [...given.keys()][0]?.split("/")[0];
    if (top === undefined) return [];
    // Only source files, and data that they could import, are read. The others need only be named, to be reported.
    /** @type {Map<string, Uint8Array>} */
    const contents = new Map();
    for (const [path, file] of given) {
      const isCode = this.#kinds.isCode(path) ? file.size <= largestFile : this.#kinds.mayImport(path) && file.size <= largestData;
      contents.set(path.slice(top.length), isCode ? new Uint8Array(await file.arrayBuffer()) : new Uint8Array());
    }
    // A folder that is dropped again takes the place of its earlier copy, so that its open code reloads.
    let name = top;
    for (let count = 2; !this.#copied.has(name) && this.#files.analyzePath(folder + name).exists; ++count) name = `${top} (${count})`;
    for (const path of this.#copied.get(name) ?? []) this.#files.unlink(folder + name + path);
    this.#copied.set(name, [...contents.keys()]);
    for (const [path, bytes] of contents) {
      const copy = folder + name + path;
      this.#files.mkdirTree(copy.slice(0, copy.lastIndexOf("/")));
      this.#files.writeFile(copy, bytes);
    }
    return [name];
  }

  async chooseFolder() {
    return this.takeFolder(await askForAFolder());
  }

  /** Returns no names if the user cancels. @param {string} suggestion @param {boolean} saving */
  async choose(suggestion, saving) {
    try {
      if (saving && window.showSaveFilePicker)
        return [await this.take(await window.showSaveFilePicker({ suggestedName: suggestion }))];
      if (!saving && window.showOpenFilePicker)
        return await this.takeAll(await window.showOpenFilePicker({ multiple: true }));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      if (error.name === "AbortError") return [];
      // The pickers are refused inside a frame, among other places. The plain ways still work.
    }
    return saving ? [await this.#nameFor(suggestion)] : this.takeAll(await chooseWithInput());
  }

  /** @param {string} path */
  written(path) {
    if (path.startsWith(folder)) this.#deliver(path.slice(folder.length), Promise.resolve(new Blob([this.#files.readFile(path)])));
  }

  /** @param {string} name @param {string} svg */
  savePng(name, svg) {
    this.#deliver(name, pngOf(svg));
  }

  /** @param {string} name @param {Promise<Blob>} content */
  #deliver(name, content) {
    const held = this.#held.get(name);
    /** @param {unknown} error */
    const fail = (error) => this.#onFailure(name, messageOf(error));
    if (!held) return void content.then((blob) => download(name, blob)).catch(fail);
    ++held.writes;
    held.writing = held.writing
      .then(async () => {
        const stream = await held.handle.createWritable();
        await stream.write(await content);
        await stream.close();
        held.modified = (await held.handle.getFile()).lastModified;
      })
      .catch(async (error) => {
        // The scene may be closed by now, so this could be its only copy.
        download(name, await content);
        this.#onFailure(name, `${messageOf(error)} A copy has gone to your downloads instead.`);
      })
      .catch(fail)
      .finally(() => --held.writes);
  }

  get isWriting() {
    return [...this.#held.values()].some((held) => held.writes > 0);
  }

  /** Brings in what other programs have saved, such as a script from an editor. */
  async refresh() {
    for (const [name, held] of this.#held) {
      // A file can be missing for a moment while an editor replaces it.
      const file = await held.handle.getFile().catch(() => undefined);
      if (!file || held.writes > 0 || file.lastModified === held.modified || file.size > largestFile) continue;
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (!bytes || held.writes > 0) continue;
      held.modified = file.lastModified;
      this.#files.writeFile(folder + name, new Uint8Array(bytes));
    }
  }
}

/** It must be called during the drop event itself. @param {DataTransfer} transfer */
export function droppedFiles(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  return Promise.all(
    items.map(async (item) => {
      const file = item.getAsFile();
      const handle = isSecureContext ? await item.getAsFileSystemHandle?.().catch(() => null) : null;
      if (handle?.kind === "directory" || !file) throw new Error("The browser did not hand that file over.");
      return handle ? /** @type {FileSystemFileHandle} */ (handle) : file;
    }),
  );
}
