import { describe, element } from "./overlay.ts";
import type { Tab } from "./tab.ts";

export interface NamedFile {
  /** With the folders that it was given in. */
  name: string;
  data: File;
}

type Handle =
  FileSystemFileHandle | { kind: "directory"; name: string; values(): AsyncIterable<Handle> };
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> };

const maxFiles = 20_000;
const tooMany = `it holds more than ${maxFiles.toLocaleString("en")} files, which is the limit`;

/** Such as .git and Godot's .godot, which are large and hold no levels. */
function isHidden(path: string): boolean {
  return path.includes("/.") || path.includes("/node_modules");
}

async function gatherEntry(entry: FileSystemEntry, found: NamedFile[]): Promise<void> {
  const name = entry.fullPath.slice(1);
  if (isHidden(name)) return;
  if (entry.isFile) {
    const data = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    if (found.push({ name, data }) > maxFiles) throw new Error(tooMany);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (batch.length === 0) return;
    await Promise.all(batch.map((each) => gatherEntry(each, found)));
  }
}

async function gatherHandle(handle: Handle, name: string, found: NamedFile[]): Promise<void> {
  if (isHidden(name)) return;
  if (handle.kind === "directory") {
    for await (const each of handle.values())
      await gatherHandle(each, `${name}/${each.name}`, found);
  } else if (found.push({ name, data: await handle.getFile() }) > maxFiles) {
    throw new Error(tooMany);
  }
}

/** Chromium will not read a folder's entries in a page from disk. It alone has handles, which work. */
async function gatherItem(item: DroppedItem, found: NamedFile[]): Promise<void> {
  if (location.protocol === "file:" && item.getAsFileSystemHandle) {
    const handle = await item.getAsFileSystemHandle();
    if (handle) await gatherHandle(handle, handle.name, found);
  } else {
    const entry = item.webkitGetAsEntry();
    if (entry) await gatherEntry(entry, found);
  }
}

/** Files that a person picks or drops. None is read until a worker needs it. */
export class Files {
  /** The last that the program took. */
  current: NamedFile[] = [];
  private readonly picker = element("picker", HTMLInputElement);

  constructor(private readonly tab: Tab) {
    this.picker.addEventListener("change", () => {
      if (this.picker.files) this.offer(this.picker.files);
      // So that the same file can be picked again.
      this.picker.value = "";
    });
    window.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files.length) this.takeDrop(event.dataTransfer);
    });
  }

  ask(folder: boolean): void {
    this.picker.webkitdirectory = folder;
    this.picker.click();
  }

  offer(list: FileList): void {
    const named = Array.from(list, (data) => ({
      name: data.webkitRelativePath || data.name,
      data,
    }));
    this.hand(named.filter(({ name }) => !isHidden(name)));
  }

  private takeDrop(dropped: DataTransfer): void {
    const items = Array.from(dropped.items);
    if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      this.offer(dropped.files);
      return;
    }
    const found: NamedFile[] = [];
    Promise.all(items.map((item) => gatherItem(item, found))).then(
      () => {
        this.hand(found);
      },
      (error: unknown) => {
        this.refuse(describe(error));
      },
    );
  }

  private refuse(cause: string): void {
    this.tab.tell(
      "Could not open the folder",
      `Try File > Open a folder, or pick the level and its tilesets together: ${cause}`,
    );
  }

  private hand(files: NamedFile[]): void {
    if (files.length === 0 || files.length > maxFiles) {
      this.refuse(files.length === 0 ? "it holds no files" : tooMany);
      return;
    }
    this.tab.call(() => {
      this.tab.wasm.send(files.map(({ name }) => name));
      if (this.tab.wasm.exports.drop(this.tab.handle)) this.current = files;
    });
  }
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The browser may first ask where to put it.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 600_000);
}
