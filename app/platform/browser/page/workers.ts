import type { NamedFile } from "./files.ts";
import { element } from "./overlay.ts";
import type { WorkerReply, WorkerRequest } from "./worker.ts";

/** The page's side of worker.ts. */
export class Workers {
  private readonly running = new Map<number, { worker: Worker; replies: WorkerReply[] }>();
  private readonly script = URL.createObjectURL(
    new Blob(
      ["runtime", "worker"].map((id) => element(id, HTMLScriptElement).text),
      { type: "text/javascript" },
    ),
  );
  private lastNumber = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  start(request: Uint8Array<ArrayBuffer>, files: NamedFile[]): number {
    const worker = new Worker(this.script);
    const replies: WorkerReply[] = [];
    worker.addEventListener("message", (event: MessageEvent<WorkerReply>) => {
      replies.push(event.data);
    });
    worker.addEventListener("error", () => {
      replies.push("the browser would not start a worker to read it");
    });
    const message: WorkerRequest = { module: this.module, request, files };
    worker.postMessage(message, [request.buffer]);
    this.running.set(++this.lastNumber, { worker, replies });
    return this.lastNumber;
  }

  take(number: number): WorkerReply | undefined {
    return this.running.get(number)?.replies.shift();
  }

  stop(number: number): void {
    this.running.get(number)?.worker.terminate();
    this.running.delete(number);
  }
}
