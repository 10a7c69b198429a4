import { modifiers } from "./keyboard.ts";
import type { Tab } from "./tab.ts";

/** The mouse, a pen, the wheel and fingers. */
export function connectPointer(tab: Tab): void {
  const { canvas } = tab;
  const { exports } = tab.wasm;
  let held = 0;

  // A second button comes as a move, not as a press, so every event is compared with the last.
  const mouse = (event: PointerEvent): void => {
    exports.pointer(tab.handle, ...tab.place(event));
    for (const button of [0, 1, 2]) {
      const bit = 1 << button;
      const down = (event.buttons & bit) !== 0;
      if (down === ((held & bit) !== 0)) continue;
      // A drag that began outside the page is not a press.
      if (down && event.type !== "pointerdown" && held === 0) continue;
      held ^= bit;
      exports.button(tab.handle, button, down, modifiers(event));
    }
  };
  const listen = (
    type: "pointerdown" | "pointermove" | "pointerup",
    finger: (id: number, x: number, y: number) => void,
  ): void => {
    canvas.addEventListener(type, (event) => {
      tab.call(() => {
        if (event.pointerType === "touch") finger(event.pointerId, ...tab.place(event));
        else mouse(event);
      });
    });
  };
  listen("pointerdown", (id, x, y) => {
    exports.fingerDown(tab.handle, id, x, y);
  });
  listen("pointermove", (id, x, y) => {
    exports.fingerMove(tab.handle, id, x, y);
  });
  listen("pointerup", (id) => {
    exports.fingerUp(tab.handle, id);
  });
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "touch") return;
    tab.call(() => {
      exports.pointer(tab.handle, -1e6, -1e6);
    });
  });

  const letGo = (): void => {
    held = 0;
    tab.call(() => {
      exports.letGo(tab.handle);
    });
  };
  canvas.addEventListener("pointercancel", letGo);
  window.addEventListener("blur", letGo);

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
      const pinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      const notch = !pixels ? 3 : pinch ? 22 : 100;
      tab.call(() => {
        exports.pointer(tab.handle, ...tab.place(event));
        exports.wheel(tab.handle, -event.deltaX / notch, -event.deltaY / notch);
      });
    },
    { passive: false },
  );
  // The right and middle buttons pan, and a press must not take the focus from a text field.
  for (const type of ["contextmenu", "mousedown", "auxclick"]) {
    canvas.addEventListener(type, (event) => {
      event.preventDefault();
      window.focus();
    });
  }
}
