// The files that outlast the page: settings in local storage, and unsaved work in IndexedDB.
import { WorkLocks } from "./locks.ts";
import { describe } from "./overlay.ts";
import type { Wasm } from "./wasm.ts";

const settingsFolder = "/kept/settings";
const settingsFile = `${settingsFolder}/imgui.ini`;
const settingsKey = "vecgon:settings";
const workFolder = "/kept/work";

interface StoredFile {
  path: string;
  bytes: Uint8Array;
  time: number;
}

const pieceOf = (path: string): string => path.slice(0, path.lastIndexOf("."));

function outcome<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("the browser's storage failed"));
    };
  });
}

export class KeptFiles {
  /** Called when unsaved work stops being kept. */
  onTrouble: (cause: string) => void = () => undefined;
  private database: IDBDatabase | undefined;
  private readonly locks = new WorkLocks();
  private readonly stored = new Set<string>();
  private writing = 0;
  private failed = false;

  constructor(private readonly files: Wasm["runtime"]["FS"]) {}

  /** Whether all that the program has written is safely stored. */
  get safe(): boolean {
    return this.writing === 0 && !this.failed;
  }

  /**
   * Gives the program the settings, and one piece of unsaved work that no living tab holds. True if
   * that is this tab's own, from before a reload.
   */
  async load(): Promise<boolean> {
    this.files.mkdirTree(settingsFolder);
    this.files.mkdirTree(workFolder);
    try {
      const copySettings = (): void => {
        this.files.writeFile(settingsFile, localStorage.getItem(settingsKey) ?? "");
      };
      copySettings();
      window.addEventListener("storage", copySettings);
      const opening = indexedDB.open("vecgon", 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("files", { keyPath: "path" }).createIndex("time", "time");
      };
      this.database = await outcome(opening);
      return await this.loadWork();
    } catch (error) {
      // The sandbox works without storage, and says so at the first edit.
      console.warn(error);
      return false;
    }
  }

  keep(path: string, bytes: Uint8Array): void {
    try {
      if (path === settingsFile) {
        localStorage.setItem(settingsKey, new TextDecoder().decode(bytes));
        return;
      }
      this.stored.add(path);
      this.write((store) => store.put({ path, bytes, time: Date.now() } satisfies StoredFile));
    } catch (error) {
      this.fail(error);
    }
  }

  forget(path: string): void {
    try {
      if (this.stored.delete(path) && this.database) this.write((store) => store.delete(path));
    } catch (error) {
      this.fail(error);
    }
  }

  lock(path: string): void {
    this.locks.hold(pieceOf(path));
  }

  unlock(path: string): void {
    this.locks.release(
      pieceOf(path),
      this.database !== undefined && this.stored.has(`${pieceOf(path)}.vecgon`),
    );
  }

  private store(mode: IDBTransactionMode): IDBObjectStore {
    if (!this.database) throw new Error("the browser allows this page no storage");
    return this.database.transaction("files", mode).objectStore("files");
  }

  private async loadWork(): Promise<boolean> {
    const paths = (await outcome(this.store("readonly").index("time").getAllKeys())) as string[];
    const newestFirst = paths
      .filter((path) => path.endsWith(".vecgon"))
      .map(pieceOf)
      .reverse();
    const own = WorkLocks.takeOwn();
    for (const piece of own === undefined ? newestFirst : [own, ...newestFirst]) {
      if (!newestFirst.includes(piece) || !(await this.locks.claim(piece, piece === own))) continue;
      const range = IDBKeyRange.bound(`${piece}.`, `${piece}/`);
      for (const file of (await outcome(this.store("readonly").getAll(range))) as StoredFile[]) {
        this.files.writeFile(file.path, file.bytes);
        this.stored.add(file.path);
      }
      return piece === own;
    }
    return false;
  }

  private write(change: (store: IDBObjectStore) => void): void {
    const store = this.store("readwrite");
    const { transaction } = store;
    change(store);
    ++this.writing;
    transaction.oncomplete = () => {
      --this.writing;
      this.failed = false;
    };
    transaction.onabort = () => {
      --this.writing;
      this.fail(transaction.error);
    };
    // Now, in case the page is being closed.
    transaction.commit();
  }

  private fail(error: unknown): void {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!this.failed) this.onTrouble(full ? "the browser's storage is full" : describe(error));
    this.failed = true;
  }
}
