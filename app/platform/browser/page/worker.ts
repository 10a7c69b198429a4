// Reads one document in a second instance of the program, so that the page never waits for it.
import type { NamedFile } from "./files.ts";
import { describe } from "./overlay.ts";
import { type Imports, Wasm } from "./wasm.ts";

export interface WorkerRequest {
  module: WebAssembly.Module;
  request: Uint8Array;
  files: NamedFile[];
}
/** A message from the program, or why it died. */
export type WorkerReply = Uint8Array | string;

async function serve({ module, request, files }: WorkerRequest): Promise<void> {
  const imports: Partial<Imports> = {};
  const wasm = await Wasm.load(module, imports);
  imports.post = (message) => {
    const bytes = wasm.bytes(message);
    postMessage(bytes satisfies WorkerReply, { transfer: [bytes.buffer] });
  };
  const { FS } = wasm.runtime;
  FS.mkdirTree("/given");
  FS.mount(FS.filesystems.WORKERFS, { blobs: files }, "/given");
  FS.chdir("/given");
  wasm.send(request);
  wasm.exports.serveRead();
}

addEventListener("message", (event: MessageEvent<WorkerRequest>) => {
  serve(event.data).catch((error: unknown) => {
    postMessage(`reading stopped: ${describe(error)}` satisfies WorkerReply);
  });
});
