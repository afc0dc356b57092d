// Keeps the player's files, which C++ has in memory, in step with IndexedDB, and so with other tabs.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { causeOf } from "./errors.ts";

interface StoredFile {
  contents: Uint8Array;
  /** New at each write. */
  version: number;
}

interface Schema extends DBSchema {
  files: { key: string; value: StoredFile };
}

export const databasesFolder = "/databases";
export const libraryFolder = "/library";
const retryAfterMs = 5000;

export interface StoreEvents {
  /** Another tab has changed these. */
  changed(paths: string[]): void;
  trouble(text: string): void;
}

/**
 * Emscripten 3.1 remembers a file that another is renamed over, and finds it again, in no folder,
 * once that other is deleted. So the old one is deleted first.
 */
function mendRenaming(fs: typeof FS): void {
  const { rename } = fs;
  fs.rename = (from, to) => {
    if (from !== to && fs.analyzePath(to).exists) fs.unlink(to);
    rename(from, to);
  };
}

export class Store {
  readonly #fs: typeof FS;
  readonly #events: StoreEvents;
  readonly #tabs = new BroadcastChannel("palmkvm");
  /** How each file stood, here and in storage, when the two were last the same. */
  readonly #inStep = new Map<string, { stamp: string; version: number }>();
  #database: IDBPDatabase<Schema> | undefined;
  #turn = Promise.resolve();
  #refused = false;
  /** Storage may hold what is not here. */
  #behind = true;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #pulls = 0;

  constructor(fs: typeof FS, events: StoreEvents) {
    this.#fs = fs;
    this.#events = events;
    mendRenaming(fs);
    fs.mkdirTree(databasesFolder);
    fs.mkdirTree(libraryFolder);
    this.#tabs.onmessage = () => {
      this.#behind = true;
      return this.sync();
    };
  }

  /** Whether there are changes that the browser has refused to keep. */
  get holdsUnsaved(): boolean {
    return this.#refused && this.#changedHere().length > 0;
  }

  /** The files in and below a folder. */
  list(folder: string): string[] {
    return this.#fs
      .readdir(folder)
      .filter((name) => !name.startsWith("."))
      .sort()
      .flatMap((name) => {
        const path = `${folder}/${name}`;
        return this.#fs.isDir(this.#fs.stat(path).mode) ? this.list(path) : [path];
      });
  }

  read(path: string): Uint8Array {
    return this.#fs.readFile(path);
  }

  /** Stores what has changed here, and takes what has changed elsewhere. It never fails. */
  sync(): Promise<void> {
    this.#turn = this.#turn.then(async () => {
      clearTimeout(this.#retry);
      try {
        this.#database ??= await openDB<Schema>("palmkvm", 1, {
          upgrade: (made) => made.createObjectStore("files"),
        });
        await this.#push(this.#database);
        if (this.#behind) await this.#pull(this.#database);
        this.#refused = false;
      } catch (error) {
        this.#database?.close();
        this.#database = undefined;
        this.#behind = true;
        this.#retry = setTimeout(() => this.sync(), retryAfterMs);
        if (!this.#refused) {
          this.#events.trouble(
            `This browser refuses to store anything for the page (${causeOf(error)}). ` +
              "Scores and programs last only until it is closed, unless you export them from the menu.",
          );
        }
        this.#refused = true;
      }
    });
    return this.#turn;
  }

  /** Empty if there is no such file. C++ replaces a file by renaming another, so each has a new inode. */
  #stampOf(path: string): string {
    return this.#fs.analyzePath(path).exists ? String(this.#fs.stat(path).ino) : "";
  }

  #isChangedHere(path: string): boolean {
    return this.#stampOf(path) !== (this.#inStep.get(path)?.stamp ?? "");
  }

  #changedHere(): string[] {
    const paths = new Set([
      ...this.#inStep.keys(),
      ...this.list(databasesFolder),
      ...this.list(libraryFolder),
    ]);
    return [...paths].filter((path) => this.#isChangedHere(path));
  }

  async #push(database: IDBPDatabase<Schema>): Promise<void> {
    const changes = this.#changedHere().map((path) => {
      const stamp = this.#stampOf(path);
      return {
        path,
        stamp,
        file: stamp ? { contents: this.read(path), version: Math.random() } : undefined,
      };
    });
    if (changes.length === 0) return;
    const { store, done } = database.transaction("files", "readwrite");
    const kept: string[] = [];
    const writes = changes.map(async ({ path, file }) => {
      const stored = await store.get(path);
      // Two tabs have saved at the same moment, and neither's work may be lost.
      if (
        stored &&
        stored.version !== this.#inStep.get(path)?.version &&
        path.startsWith(databasesFolder)
      ) {
        const copy = `${databasesFolder}/kept/${Date.now()}-${nameOf(path)}`;
        kept.push(nameOf(copy));
        this.#behind = true;
        await store.put(stored, copy);
      }
      await (file ? store.put(file, path) : store.delete(path));
    });
    await Promise.all([...writes, done]);
    for (const { path, stamp, file } of changes) {
      if (file) this.#inStep.set(path, { stamp, version: file.version });
      else this.#inStep.delete(path);
    }
    this.#tabs.postMessage(undefined);
    if (kept.length > 0)
      this.#events.trouble(
        `Another tab saved at the same time. What it saved is in the menu, as ${kept.join(", ")}.`,
      );
  }

  async #pull(database: IDBPDatabase<Schema>): Promise<void> {
    this.#behind = false;
    const { store } = database.transaction("files");
    const [paths, files] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const stored = new Map(paths.map((path, i) => [path, files[i]]));
    const changed = [...new Set([...paths, ...this.#inStep.keys()])].filter(
      (path) =>
        stored.get(path)?.version !== this.#inStep.get(path)?.version && !this.#isChangedHere(path),
    );
    for (const path of changed) this.#replace(path, stored.get(path));
    if (changed.length > 0) this.#events.changed(changed);
  }

  #replace(path: string, file: StoredFile | undefined): void {
    if (this.#inStep.delete(path)) this.#fs.unlink(path);
    if (!file) return;
    this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#fs.writeFile(path, file.contents);
    // C++ knows a changed file by its time, of which it sees only whole seconds.
    const unusedTime = ++this.#pulls * 1000;
    this.#fs.utime(path, unusedTime, unusedTime);
    this.#inStep.set(path, { stamp: this.#stampOf(path), version: file.version });
  }
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
