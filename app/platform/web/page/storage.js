// Keeps a folder of the program's file system in IndexedDB.
//
// Every file call runs on this thread, so the folder as read at one moment is what a power cut
// would leave, which SQLite and the settings survive. Each save is one transaction. Files are kept
// in blocks, so that a move does not write the whole history.
//
// A closing page's transactions can be dropped, so it also leaves them in localStorage, which is
// written at once. Saves are numbered, and the next start applies those that the database lacks.

const blockSize = 1 << 15;
const retryMs = 3000;

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });
}

function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** A change without a path empties the store, and one without bytes deletes a block. */
function apply(transaction, { number, changes }) {
  const store = transaction.objectStore("blocks");
  for (const change of changes) {
    if (!change.path) store.clear();
    else if (change.bytes) store.put(change);
    else store.delete([change.path, change.index]);
  }
  transaction.objectStore("state").put(number, "saves");
}

const begin = (database) => database.transaction(["blocks", "state"], "readwrite");
const packed = (key, value) => (key === "bytes" ? btoa(String.fromCharCode(...value)) : value);
const unpacked = (key, value) => (key === "bytes" ? Uint8Array.from(atob(value), (one) => one.charCodeAt(0)) : value);

/** Gives the number of the last save. */
async function applyLeftSaves(database) {
  let number = (await outcome(database.transaction("state").objectStore("state").get("saves"))) ?? 0;
  const transaction = begin(database);
  for (const save of JSON.parse(localStorage.getItem(database.name) ?? "[]", unpacked)) {
    if (save.number !== number + 1) continue;
    apply(transaction, save);
    ++number;
  }
  await outcome(transaction);
  localStorage.removeItem(database.name);
  return number;
}

function same(one, other) {
  if (one.length !== other?.length) return false;
  for (let at = 0; at < one.length; ++at) if (one[at] !== other[at]) return false;
  return true;
}

export class Storage {
  #fs;
  #folder;
  #onRefusal;
  #database;
  /** Each file's blocks, as the database has them once its transactions end. */
  #stored = new Map();
  #storedAt = 0;
  #refused = false;
  #number = 0;
  /** Each transaction under way, with its save. */
  #unfinished = new Map();
  #timer;
  #saving = Promise.resolve();

  constructor(fs, folder, onRefusal) {
    this.#fs = fs;
    this.#folder = folder;
    this.#onRefusal = onRefusal;
  }

  /** If it cannot be read, nothing is ever written over it. */
  async load(name) {
    this.#fs.mkdirTree(this.#folder);
    try {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("blocks", { keyPath: ["path", "index"] });
        opening.result.createObjectStore("state");
      };
      const database = await outcome(opening);
      this.#number = await applyLeftSaves(database);
      for (const { path, bytes } of await outcome(database.transaction("blocks").objectStore("blocks").getAll())) {
        if (!this.#stored.has(path)) this.#stored.set(path, []);
        this.#stored.get(path).push(bytes);
      }
      this.#database = database;
    } catch {
      return this.#onRefusal();
    }
    for (const [path, blocks] of this.#stored) {
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      const file = this.#fs.open(path, "w");
      for (const block of blocks) this.#fs.write(file, block, 0, block.length);
      this.#fs.close(file);
    }
    this.#watch();
  }

  /** Resolves when all that was written before the call is stored, or has been refused. */
  save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#database) this.#saving = Promise.all([this.#saving, this.#write()]).then(() => {});
    return this.#saving;
  }

  /** The same, for a page that may not live to see the end of it. */
  saveBeforeLeaving() {
    const saved = this.save();
    try {
      if (this.#database) localStorage.setItem(this.#database.name, JSON.stringify([...this.#unfinished.values()], packed));
    } catch {
      // Too large: the transactions alone must do.
    }
    return saved;
  }

  close() {
    this.#database?.close();
    this.#database = undefined;
  }

  #watch() {
    for (const call of ["close", "rename", "unlink"]) {
      const original = this.#fs[call];
      this.#fs[call] = (...parameters) => {
        if (String(parameters[0].path ?? parameters[0]).startsWith(this.#folder)) this.#saveIn(20);
        return original(...parameters);
      };
    }
  }

  #saveIn(delay) {
    this.#timer ??= setTimeout(() => this.save(), delay);
  }

  *#files(folder) {
    for (const name of this.#fs.readdir(folder)) {
      if (name === "." || name === ".." || name.endsWith(".lock") || name.endsWith(".part")) continue;
      const path = `${folder}/${name}`;
      const status = this.#fs.stat(path);
      if (this.#fs.isDir(status.mode)) yield* this.#files(path);
      else yield [path, Math.max(status.mtime, status.ctime)];
    }
  }

  #blocksOf(path) {
    // Not through readFile, whose closing of the file would ask for another save.
    const { contents, usedBytes } = this.#fs.lookupPath(path).node;
    const old = this.#stored.get(path) ?? [];
    return Array.from({ length: Math.max(Math.ceil(usedBytes / blockSize), 1) }, (_, index) => {
      const start = index * blockSize;
      const block = usedBytes
        ? new Uint8Array(contents.buffer, contents.byteOffset + start, Math.min(blockSize, usedBytes - start))
        : new Uint8Array();
      return same(block, old[index]) ? old[index] : block.slice();
    });
  }

  #takeChanges() {
    const changes = [];
    const files = new Map();
    const now = Date.now();
    for (const [path, changedAt] of this.#files(this.#folder)) {
      const old = this.#stored.get(path);
      const untouched = old && changedAt < this.#storedAt && this.#storedAt <= now;
      files.set(path, untouched ? old : this.#blocksOf(path));
      for (const [index, bytes] of files.get(path).entries())
        if (this.#refused || bytes !== old?.[index]) changes.push({ path, index, bytes });
    }
    for (const [path, old] of this.#stored)
      for (let index = files.get(path)?.length ?? 0; index < old.length; ++index)
        changes.push({ path, index });
    // After a refusal it is not known what the database has.
    if (this.#refused) changes.unshift({});
    this.#stored = files;
    this.#storedAt = now;
    return changes;
  }

  async #write() {
    const whole = this.#refused;
    const changes = this.#takeChanges();
    if (changes.length === 0) return;
    let transaction;
    try {
      const save = { number: ++this.#number, changes };
      transaction = begin(this.#database);
      this.#unfinished.set(transaction, save);
      apply(transaction, save);
      await outcome(transaction);
      if (whole) this.#refused = false;
    } catch {
      if (!this.#refused) this.#onRefusal();
      this.#refused = true;
      // The later ones build on this one, and alone would leave a damaged file.
      for (const later of this.#unfinished.keys()) abandon(later);
      this.#saveIn(retryMs);
    } finally {
      this.#unfinished.delete(transaction);
    }
  }
}
