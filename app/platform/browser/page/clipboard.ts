import type { Files } from "./files.ts";
import type { Keyboard } from "./keyboard.ts";
import type { Tab } from "./tab.ts";

/** A page that is not served securely has no `navigator.clipboard`, but still has the events. */
export class SystemClipboard {
  /** From a paste event, until the program asks for it. */
  private pasted: string | undefined;

  constructor(
    private readonly tab: Tab,
    keyboard: Keyboard,
    files: Files,
  ) {
    window.addEventListener("paste", (event) => {
      event.preventDefault();
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const copied = event.clipboardData?.files;
      if (text === "" && copied?.length) {
        files.offer(copied);
        return;
      }
      this.pasted = text;
      keyboard.strikePaste();
    });
    // The program may have had no use for it. Edit > Paste begins with a click.
    window.addEventListener("pointerdown", () => {
      this.pasted = undefined;
    });
  }

  read(): void {
    const { pasted } = this;
    this.pasted = undefined;
    if (pasted !== undefined) {
      this.answer(pasted);
      return;
    }
    (async () => {
      this.answer(await navigator.clipboard.readText());
    })().catch(() => {
      this.tab.tell("Press Ctrl+V to paste", "The browser does not let a menu read the clipboard.");
    });
  }

  write(text: string): void {
    (async () => navigator.clipboard.writeText(text))().catch(() => {
      if (!copyByEvent(text))
        this.tab.tell("Not copied", "The browser refused to write to the clipboard. Try again.");
    });
  }

  private answer(text: string): void {
    this.tab.call(() => {
      this.tab.wasm.send(text);
      this.tab.wasm.exports.clipboard(this.tab.handle);
    });
  }
}

function copyByEvent(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  window.addEventListener("copy", fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is all that a plain http page has.
  const done = document.execCommand("copy");
  window.removeEventListener("copy", fill);
  return done;
}
