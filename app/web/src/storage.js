const folder = "/browser-storage/";
const prefix = "graze:";
const settingsFile = "settings.json";

/** Damaged settings count as none. @param {string | null} text @returns {Record<string, unknown>} */
function settingsIn(text) {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}

/** The tab's folder that a recovery copy is in, or nothing for any other file. @param {string} name */
const ownerOf = (name) => /^recovery\/[^/]+/.exec(name)?.[0];

/** Progress in a lesson, which every tab shares. @param {string} name */
const isBookmark = (name) => /^lesson-[^/]+\.json$/.test(name);

/**
 * Takes a lock that lasts until this tab goes. Without locks every folder looks abandoned, which
 * is safe, since its owner puts back whatever is taken from it.
 * @param {string} owner
 * @returns {Promise<boolean>}
 */
function claimNow(owner) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    navigator.locks
      .request(prefix + owner, { ifAvailable: true }, (lock) => {
        resolve(lock !== null);
        return lock && new Promise(() => {});
      })
      .catch(() => resolve(true));
  });
}

/** After a reload, the old page may hold its lock for a moment longer. @param {string} owner */
async function claim(owner) {
  if (await claimNow(owner)) return true;
  await new Promise((later) => setTimeout(later, 100));
  return claimNow(owner);
}

/** Keeps the engine's settings and recovery copies in localStorage, a key to a file. */
export class BrowserStorage {
  /** Why each file that is not stored could not be. @type {Map<string, string>} */
  #failures = new Map();
  /** As the engine has them. @type {Map<string, string>} */
  #bookmarks = new Map();
  /** @type {Set<string>} */
  #stored = new Set();
  /** @type {Set<string>} */
  #ownFolders = new Set();
  #files;
  /** As this tab last knew them. @type {Record<string, unknown>} */
  #settings = {};

  /** @param {MemoryFiles} files */
  constructor(files) {
    this.#files = files;
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue !== null) return;
      for (const name of this.#stored) {
        const taken = key === null || key === prefix + name;
        if (taken && this.#ownFolders.has(ownerOf(name) ?? "")) this.write(folder + name);
      }
    });
  }

  /** @param {string} path */
  static holds = (path) => path.startsWith(folder);

  /** Why something is not stored, or nothing if all is. */
  get problem() {
    return this.#failures.values().next().value ?? "";
  }

  /** Brings in the settings, and the work of tabs that are gone. */
  async load() {
    try {
      const names = Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix) && !key.includes(".."))
        .map((key) => key.slice(prefix.length));
      const owners = [...new Set(names.map(ownerOf))];
      const free = await Promise.all(owners.map((owner) => !owner || claim(owner)));
      for (const name of names) {
        const text = localStorage.getItem(prefix + name);
        if (text === null || !free[owners.indexOf(ownerOf(name))]) continue;
        this.#files.mkdirTree(folder + (ownerOf(name) ?? ""));
        this.#files.writeFile(folder + name, text);
        if (name === settingsFile) this.#settings = settingsIn(text);
        this.#stored.add(name);
      }
    } catch {
      this.#failures.set(settingsFile, "This browser denies Graze its storage");
    }
  }

  /** Brings in what other tabs have done in the lessons, for the engine to merge with its own. */
  refresh() {
    try {
      for (const key of Object.keys(localStorage)) {
        const name = key.slice(prefix.length);
        const text = key.startsWith(prefix) && isBookmark(name) ? localStorage.getItem(key) : null;
        if (text === null || text === this.#bookmarks.get(name)) continue;
        this.#files.mkdirTree(folder);
        this.#files.writeFile(folder + name, text);
        this.#bookmarks.set(name, text);
      }
    } catch {
      // load() has told of it.
    }
  }

  /** Returns whether it was kept. @param {string} path */
  write(path) {
    const name = path.slice(folder.length);
    const owner = ownerOf(name);
    if (owner && !this.#ownFolders.has(owner)) claim(owner);
    if (owner) this.#ownFolders.add(owner);
    try {
      const text = new TextDecoder().decode(this.#files.readFile(path));
      localStorage.setItem(prefix + name, name === settingsFile ? this.#mergedSettings(text) : text);
      this.#stored.add(name);
      this.#failures.delete(name);
      if (isBookmark(name)) this.#bookmarks.set(name, text);
      return true;
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#failures.set(name, full ? "This browser's storage is full" : "This browser denies Graze its storage");
      if (isBookmark(name)) this.#takeBack(name);
      return false;
    }
  }

  /** The engine would take a bookmark that was not stored for another tab's. @param {string} name */
  #takeBack(name) {
    this.#files.unlink(folder + name);
    this.#bookmarks.delete(name);
    this.#stored.delete(name);
  }

  /** This tab's changes, laid over whatever other tabs have stored since. @param {string} text */
  #mergedSettings(text) {
    const mine = settingsIn(text);
    const merged = { ...mine, ...settingsIn(localStorage.getItem(prefix + settingsFile)) };
    for (const [key, value] of Object.entries(mine)) {
      if (JSON.stringify(value) !== JSON.stringify(this.#settings[key])) merged[key] = value;
    }
    this.#settings = mine;
    return JSON.stringify(merged);
  }

  /** Forgets the files that the engine has deleted. */
  sweep() {
    for (const name of this.#failures.keys()) {
      if (ownerOf(name) && !this.#files.analyzePath(folder + name).exists) this.#failures.delete(name);
    }
    for (const name of this.#stored) {
      if (this.#files.analyzePath(folder + name).exists) continue;
      this.#stored.delete(name);
      localStorage.removeItem(prefix + name);
    }
  }
}
