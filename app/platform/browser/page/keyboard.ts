import { element } from "./overlay.ts";
import type { Tab } from "./tab.ts";

const ctrl = 1;

/** As the program takes them. A Mac's Command counts as Ctrl. */
export function modifiers(event: KeyboardEvent | MouseEvent): number {
  const bit = (on: boolean, value: number): number => (on ? value : 0);
  return bit(event.ctrlKey || event.metaKey, ctrl) | bit(event.shiftKey, 2) | bit(event.altKey, 4);
}

/** Keys, and the text that an input method or an on-screen keyboard makes. */
export class Keyboard {
  /** Unseen. It has the focus while a field is typed in, which is what brings those up. */
  private readonly field = element("field", HTMLTextAreaElement);
  private typing = false;

  constructor(private readonly tab: Tab) {
    window.addEventListener("keydown", (event) => {
      this.press(event);
    });
    window.addEventListener("keyup", (event) => {
      this.send(event, false);
    });
    this.field.addEventListener("beforeinput", (event) => {
      if (event.isComposing) return;
      if (event.inputType === "deleteContentBackward") this.strike("Backspace", "Backspace");
      if (event.inputType === "insertLineBreak") this.strike("Enter", "Enter");
      if (event.inputType === "insertText") this.type(event.data ?? "");
      event.preventDefault();
    });
    this.field.addEventListener("compositionend", (event) => {
      this.type(event.data);
      this.field.value = "";
    });
    // Some phones show their keyboard only for a focus that is given during a tap.
    tab.canvas.addEventListener("pointerup", (event) => {
      if (this.typing) this.field.focus({ preventScroll: true });
      this.field.style.translate = `${String(event.clientX)}px ${String(event.clientY)}px`;
    });
  }

  setTyping(typing: boolean): void {
    if (typing === this.typing) return;
    this.typing = typing;
    (typing ? this.field : this.tab.canvas).focus({ preventScroll: true });
  }

  /** As if Ctrl+V were pressed. */
  strikePaste(): void {
    this.strike("v", "KeyV", ctrl);
  }

  private strike(key: string, code: string, mods = 0): void {
    const { wasm, handle } = this.tab;
    this.tab.call(() => {
      for (const down of [true, false]) {
        wasm.send([key, code]);
        wasm.exports.key(handle, 0, down, false, down ? mods : 0);
      }
    });
  }

  private type(text: string): void {
    this.tab.call(() => {
      for (const character of text)
        this.tab.wasm.exports.type(this.tab.handle, character.codePointAt(0) ?? 0);
    });
  }

  /** True if the sandbox takes it. */
  private send(event: KeyboardEvent, down: boolean): boolean {
    const { wasm, handle } = this.tab;
    const mods = event.getModifierState("AltGraph") ? 0 : modifiers(event);
    const taken = this.tab.call(() => {
      wasm.send([event.key, event.code]);
      return wasm.exports.key(handle, letterCode(event), down, event.repeat, mods);
    });
    return taken === 1;
  }

  private press(event: KeyboardEvent): void {
    const composing = event.isComposing || ["Process", "Unidentified"].includes(event.key);
    if (composing || (this.typing && event.key === "Dead")) return;
    // Left to the browser, which answers with a paste event.
    const isV = event.key.toLowerCase() === "v" || letterCode(event) === "V".charCodeAt(0);
    if (isV && (modifiers(event) & ctrl) !== 0 && !event.altKey) return;
    if (!element("overlay", HTMLElement).hidden) return;

    const taken = this.send(event, true);
    // A Mac sends no release while Command is held.
    if (event.metaKey) this.send(event, false);
    const plain = (modifiers(event) & ctrl) === 0 || event.getModifierState("AltGraph");
    const types = plain && /^.$/u.test(event.key) && (this.typing || !event.altKey);
    if (types) this.type(event.key);
    if (taken || types) event.preventDefault();
  }
}

function letterCode(event: KeyboardEvent): number {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else tells the layout's letter.
  return event.keyCode;
}
