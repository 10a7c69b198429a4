// The border between the script and the program. ../page.hpp and app/main/browser/main.cpp are the
// other side.

/** An address in the program's memory. */
export type Pointer = number;
/** A C++ `bool` as it arrives. */
export type Flag = 0 | 1;

/** What the program calls. A `Pointer` to text or bytes is for `Wasm.text` or `Wasm.bytes`. */
export interface Imports {
  download(name: Pointer, bytes: Pointer): void;
  /** Stores a file so that it outlasts the page. */
  keep(path: Pointer, bytes: Pointer): void;
  forget(path: Pointer): void;
  /** Claims a piece of unsaved work for this tab. */
  lock(path: Pointer): void;
  unlock(path: Pointer): void;
  copy(text: Pointer): void;
  /** Answered through `clipboard`, now or later. */
  askForClipboard(): void;
  /** Answered through `drop`. */
  askForFiles(folder: Flag): void;
  /** `news` is for a screen reader. */
  show(title: Pointer, news: Pointer, cursor: Pointer, typing: Flag): void;
  /** Fills a `GlyphBox`, and the inbox with the coverage. */
  drawGlyph(character: number, em: number, box: Pointer): boolean;
  /** Fills a `PadState`. */
  readGamepad(state: Pointer): boolean;
  startWorker(request: Pointer): number;
  /** A `WorkerNews`, with the message or the cause of death in the inbox. */
  pollWorker(worker: number): number;
  stopWorker(worker: number): void;
  /** From a worker to the page. */
  post(message: Pointer): void;
}

/** What the script calls. Lengths are in the canvas's own pixels. */
export interface Exports {
  inbox(size: number): Pointer;
  /** Inbox: the page's address, the `scene` parameter, the fragment. */
  start(reloaded: boolean): Pointer;
  /** Draws a frame. Gives the seconds until the next is due, which may be infinite. */
  tick(tab: Pointer, width: number, height: number, scale: number): number;
  restartGraphics(tab: Pointer): void;
  /** Writes unsaved work aside now, and says whether there is any. */
  keepWork(tab: Pointer): Flag;
  pointer(tab: Pointer, x: number, y: number): void;
  button(tab: Pointer, button: number, down: boolean, mods: number): void;
  wheel(tab: Pointer, notchesX: number, notchesY: number): void;
  fingerDown(tab: Pointer, id: number, x: number, y: number): void;
  fingerMove(tab: Pointer, id: number, x: number, y: number): void;
  fingerUp(tab: Pointer, id: number): void;
  /** Of every key, button and finger. */
  letGo(tab: Pointer): void;
  /** Inbox: `key`, `code`. Says whether the sandbox takes it. */
  key(tab: Pointer, keyCode: number, down: boolean, repeat: boolean, mods: number): Flag;
  type(tab: Pointer, character: number): void;
  /** Inbox: the text. */
  clipboard(tab: Pointer): void;
  /** Inbox: the paths. Says whether they were taken. */
  drop(tab: Pointer): Flag;
  /** Inbox: a new fragment. */
  follow(tab: Pointer): void;
  /** Inbox: a dialog's title and text. */
  tell(tab: Pointer): void;
  /** In a worker. Inbox: the request. */
  serveRead(): void;
}

/** The part of Emscripten's runtime that is used. */
interface Runtime {
  HEAPU8: Uint8Array<ArrayBuffer>;
  FS: {
    filesystems: { WORKERFS: unknown };
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array | string): void;
    mount(kind: unknown, options: { blobs: { name: string; data: Blob }[] }, at: string): void;
    chdir(path: string): void;
  };
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: { majorVersion: number }): number;
    makeContextCurrent(context: number): void;
  };
}

declare function createRuntime(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
}): Promise<Runtime>;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One instance of the program. */
export class Wasm {
  private constructor(
    readonly runtime: Runtime,
    readonly exports: Exports,
  ) {}

  /** `imports` may be filled in later, before the program needs them. */
  static async load(module: WebAssembly.Module, imports: Partial<Imports>): Promise<Wasm> {
    const page: WebAssembly.ModuleImports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      if (from !== "page") continue;
      page[name] = (...values: number[]): unknown =>
        (imports[name as keyof Imports] as (...values: number[]) => unknown)(...values);
    }
    return new Promise((resolve, reject) => {
      let exports: unknown;
      createRuntime({
        instantiateWasm(own, done) {
          WebAssembly.instantiate(module, { ...own, page }).then((instance) => {
            exports = instance.exports;
            done(instance);
          }, reject);
        },
      }).then((runtime) => {
        resolve(new Wasm(runtime, exports as Exports));
      }, reject);
    });
  }

  /** A copy of what a `Lent` points at. */
  bytes(lent: Pointer): Uint8Array<ArrayBuffer> {
    const heap = this.runtime.HEAPU8;
    const [start = 0, size = 0] = new Uint32Array(heap.buffer, lent, 2);
    return heap.slice(start, start + size);
  }

  text(lent: Pointer): string {
    return decoder.decode(this.bytes(lent));
  }

  setFloats(at: Pointer, values: number[]): void {
    new Float32Array(this.runtime.HEAPU8.buffer, at, values.length).set(values);
  }

  /** Fills the inbox. Each text of a list is ended with a zero. */
  send(content: Uint8Array | string | string[]): void {
    const joined = Array.isArray(content) ? content.map((text) => `${text}\0`).join("") : content;
    const bytes = typeof joined === "string" ? encoder.encode(joined) : joined;
    // Asking for room may replace the heap.
    const at = this.exports.inbox(bytes.length);
    this.runtime.HEAPU8.set(bytes, at);
  }
}
