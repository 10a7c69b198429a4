// Starts the program, and gives it what it asks of the page.
import { SystemClipboard } from "./clipboard.ts";
import { download, Files } from "./files.ts";
import { Glyphs } from "./glyphs.ts";
import { Keyboard } from "./keyboard.ts";
import { describe, element, hideOverlay, showTrouble } from "./overlay.ts";
import { connectPointer } from "./pointer.ts";
import { KeptFiles } from "./storage.ts";
import { Tab } from "./tab.ts";
import { type Imports, Wasm } from "./wasm.ts";
import { Workers } from "./workers.ts";

/** From the pieces of packed base64 that assemble.mjs put in the page. */
async function compileProgram(): Promise<WebAssembly.Module> {
  const pieces = Array.from(document.querySelectorAll("script.program"), (piece) => {
    piece.remove();
    return Uint8Array.from(atob(piece.textContent), (byte) => byte.charCodeAt(0));
  });
  const unpacked = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

function readGamepad(): number[] | undefined {
  const pad = (navigator as Partial<Navigator>).getGamepads?.().find((each) => each?.connected);
  return pad ? [pad.axes[0] ?? 0, pad.axes[1] ?? 0, Number(pad.buttons[0]?.pressed)] : undefined;
}

function services(tab: Tab, kept: KeptFiles, module: WebAssembly.Module): Omit<Imports, "post"> {
  const { wasm, canvas } = tab;
  const keyboard = new Keyboard(tab);
  const files = new Files(tab);
  const clipboard = new SystemClipboard(tab, keyboard, files);
  const workers = new Workers(module);
  const glyphs = new Glyphs();
  const announcer = element("news", HTMLElement);
  return {
    download: (name, bytes) => download(wasm.text(name), wasm.bytes(bytes)),
    keep: (path, bytes) => kept.keep(wasm.text(path), wasm.bytes(bytes)),
    forget: (path) => kept.forget(wasm.text(path)),
    lock: (path) => kept.lock(wasm.text(path)),
    unlock: (path) => kept.unlock(wasm.text(path)),
    copy: (text) => clipboard.write(wasm.text(text)),
    askForClipboard: () => clipboard.read(),
    askForFiles: (folder) => files.ask(folder === 1),
    show(title, news, cursor, typing) {
      if (announcer.textContent !== wasm.text(news)) announcer.textContent = wasm.text(news);
      if (document.title !== wasm.text(title)) document.title = wasm.text(title);
      canvas.style.cursor = wasm.text(cursor);
      keyboard.setTyping(typing === 1);
    },
    drawGlyph(character, em, box) {
      const glyph = glyphs.draw(character, em);
      if (!glyph) return false;
      wasm.setFloats(box, glyph.box);
      wasm.send(glyph.coverage);
      return true;
    },
    readGamepad(state) {
      const pad = readGamepad();
      if (pad) wasm.setFloats(state, pad);
      return pad !== undefined;
    },
    startWorker: (request) => workers.start(wasm.bytes(request), files.current),
    pollWorker(worker) {
      const reply = workers.take(worker);
      if (reply === undefined) return 0;
      wasm.send(reply);
      return typeof reply === "string" ? 2 : 1;
    },
    stopWorker: (worker) => workers.stop(worker),
  };
}

/** A hidden page gets no frames, so work is written aside before it goes. */
function guardWork(tab: Tab, kept: KeptFiles): void {
  const keepWork = (): boolean => tab.call(() => tab.wasm.exports.keepWork(tab.handle)) === 1;
  document.addEventListener("visibilitychange", keepWork);
  window.addEventListener("beforeunload", (event) => {
    if (keepWork() && !kept.safe) event.preventDefault();
  });
  kept.onTrouble = (cause) => {
    tab.tell(
      "Save before you leave",
      `Settings and unsaved work will not survive a reload: ${cause}`,
    );
  };
}

async function start(): Promise<void> {
  const canvas = element("sandbox", HTMLCanvasElement);
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, stencil: true });
  if (!context) {
    showTrouble(
      "vecgon needs WebGL 2",
      "This browser does not have it, or has it turned off. Turn on graphics acceleration in its settings, or try a current Chrome, Edge or Firefox.",
    );
    return;
  }
  element("overlay-text", HTMLElement).textContent = "Starting…";
  const module = await compileProgram();
  const imports: Partial<Imports> = {};
  const wasm = await Wasm.load(module, imports);
  const { GL, FS } = wasm.runtime;
  GL.makeContextCurrent(GL.registerContext(context, { majorVersion: 2 }));
  const kept = new KeptFiles(FS);
  const reloaded = await kept.load();

  const tab = new Tab(wasm, canvas);
  Object.assign(imports, services(tab, kept, module));
  connectPointer(tab);
  guardWork(tab, kept);
  window.addEventListener("gamepadconnected", () => tab.wake());
  window.addEventListener("hashchange", () => {
    tab.call(() => {
      wasm.send(location.hash);
      wasm.exports.follow(tab.handle);
    });
  });
  const scene = new URLSearchParams(location.search).get("scene") ?? "";
  wasm.send([location.href.replace(/[?#].*/su, ""), scene.replaceAll("\0", ""), location.hash]);
  tab.handle = wasm.exports.start(reloaded);
  hideOverlay();
  canvas.focus();
}

start().catch((error: unknown) => {
  console.error(error);
  showTrouble(
    "vecgon could not start",
    `It needs a browser from 2023 or later. Cause: ${describe(error)}`,
  );
});
