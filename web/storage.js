// Keeps the data folder in IndexedDB. Emscripten's IDBFS reads before it writes, and a closing tab does not
// wait for that; here each flush is one transaction, begun at once.

/** @typedef {import('./duskwheel.js').Files} Files */
/** @typedef {{path: string, bytes: Uint8Array, written: number}} StoredFile */

const table = 'files';

/**
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, bytes);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, string>} what each file was like when it was last stored */
  #stored = new Map();
  #files;
  #folder;
  #tell;

  /**
   * @param {Files} files
   * @param {string} folder
   * @param {Tell} tell
   */
  constructor(files, folder, tell) {
    this.#files = files;
    this.#folder = folder;
    this.#tell = tell;
  }

  /** @returns {Promise<void>} */
  async restore() {
    this.#files.mkdirTree(this.#folder);
    try {
      const opening = indexedDB.open('duskwheel', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(table, { keyPath: 'path' });
      const database = await resultOf(opening);
      /** @type {StoredFile[]} */
      const all = await resultOf(database.transaction(table).objectStore(table).getAll());
      for (const { path, bytes, written } of all) {
        putFile(this.#files, path, bytes);
        this.#files.utime(path, written, written);
      }
      this.#stored = new Map(this.#survey(this.#folder));
      // Only now, so that files that could not be read are never written over.
      this.#database = database;
    } catch (error) {
      this.#refused(error);
    }
  }

  // Stores what has changed. What fails is tried again by the next flush.
  flush() {
    if (!this.#database) return;
    const now = new Map(this.#survey(this.#folder));
    const changed = [...new Set([...now.keys(), ...this.#stored.keys()])].filter(
      (path) => now.get(path) !== this.#stored.get(path),
    );
    if (changed.length === 0) return;
    this.#stored = now;
    /** @param {unknown} error */
    const failed = (error) => {
      for (const path of changed) this.#stored.set(path, 'unknown');
      this.#refused(error);
    };

    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      transaction = this.#database.transaction(table, 'readwrite', { durability: 'strict' });
      for (const path of changed) this.#store(transaction.objectStore(table), path, now.has(path));
      transaction.onabort = () => failed(transaction?.error);
      transaction.commit();
    } catch (error) {
      transaction?.abort();
      failed(error);
    }
  }

  /**
   * @param {IDBObjectStore} store
   * @param {string} path
   * @param {boolean} exists
   */
  #store(store, path, exists) {
    if (!exists) store.delete(path);
    else store.put({ path, bytes: this.#files.readFile(path), written: this.#files.stat(path).mtime.getTime() });
  }

  /**
   * @param {string} folder
   * @returns {Generator<[string, string]>}
   */
  *#survey(folder) {
    for (const name of this.#files.readdir(folder)) {
      if (name === '.' || name === '..' || name.endsWith('.lock')) continue;
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.#files.stat(path);
      if (this.#files.isDir(mode)) yield* this.#survey(path);
      else yield [path, `${ino} ${size} ${mtime.getTime()}`];
    }
  }

  /** @param {unknown} error */
  #refused(error) {
    this.#tell({ kind: 'refused', text: error instanceof Error ? error.name : 'IndexedDB' });
  }
}

/**
 * Two tabs would each hold their own copy of the folder, so they take turns. Plain HTTP has no locks.
 * @param {() => void} waiting
 * @returns {Promise<void>}
 */
export function beOnlyTab(waiting) {
  // A reloaded page's old self holds the lock for a moment longer.
  const patience = 700;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve();
    const timer = setTimeout(waiting, patience);
    const goOn = () => {
      clearTimeout(timer);
      resolve();
    };
    const holdForEver = () => new Promise(goOn);
    navigator.locks.request('duskwheel', holdForEver).catch(goOn);
  });
}
