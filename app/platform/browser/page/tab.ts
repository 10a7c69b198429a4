import { describe, hideOverlay, showTrouble } from "./overlay.ts";
import type { Pointer, Wasm } from "./wasm.ts";

/** The running program and its canvas. It draws only when something asks for a frame. */
export class Tab {
  /** Zero until the program has started. */
  handle: Pointer = 0;
  private frame = 0;
  private timer = 0;
  private size: [number, number] | undefined;
  private contextLost = false;
  private stopped = false;

  constructor(
    readonly wasm: Wasm,
    readonly canvas: HTMLCanvasElement,
  ) {
    this.followSize();
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to give it back.
      event.preventDefault();
      this.contextLost = true;
      this.call(() => wasm.exports.keepWork(this.handle));
      showTrouble(
        "The browser has taken the graphics away",
        "The WebGL context was lost. The sandbox goes on when it comes back. If it does not, reload: your work is kept.",
      );
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.contextLost = false;
      this.call(() => {
        wasm.exports.restartGraphics(this.handle);
        hideOverlay();
      });
    });
  }

  /** Runs something that calls the program, and then draws. Undefined once the program has failed. */
  call<Value>(action: () => Value): Value | undefined {
    const value = this.guarded(action);
    this.wake();
    return value;
  }

  /** Shows a dialog. */
  tell(title: string, text: string): void {
    this.call(() => {
      this.wasm.send([title, text]);
      this.wasm.exports.tell(this.handle);
    });
  }

  wake(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  /** In the canvas's own pixels. */
  place(event: MouseEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * this.canvas.width) / box.width,
      ((event.clientY - box.top) * this.canvas.height) / box.height,
    ];
  }

  private guarded<Value>(action: () => Value): Value | undefined {
    if (this.stopped) return undefined;
    try {
      return action();
    } catch (error) {
      this.stopped = true;
      console.error(error);
      showTrouble("vecgon has stopped", `Reload to get your work back. Cause: ${describe(error)}.`);
      return undefined;
    }
  }

  private draw(): void {
    clearTimeout(this.timer);
    if (this.contextLost || !this.size || this.handle === 0) return;
    const [width, height] = this.size;
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    const rest = this.guarded(() =>
      this.wasm.exports.tick(this.handle, width, height, devicePixelRatio),
    );
    if (rest === undefined || rest === Infinity) return;
    if (rest < 0.02) {
      this.wake();
    } else {
      this.timer = window.setTimeout(() => {
        this.wake();
      }, 1000 * rest);
    }
  }

  /** One pixel of the canvas to each of the display's, whatever their ratio. */
  private followSize(): void {
    const resize = (exact?: ResizeObserverSize): void => {
      const box = this.canvas.getBoundingClientRect();
      // The exact count is not given by every browser, and is wrong on an emulated display.
      const pixels = (length: number, counted = NaN): number => {
        const scaled = length * devicePixelRatio;
        return Math.max(Math.abs(counted - scaled) <= 1 ? counted : Math.round(scaled), 1);
      };
      this.size = [pixels(box.width, exact?.inlineSize), pixels(box.height, exact?.blockSize)];
      // At once, or the old picture would be shown stretched for a frame.
      this.draw();
    };
    new ResizeObserver(([entry]: Partial<ResizeObserverEntry>[]) => {
      resize(entry?.devicePixelContentBoxSize?.[0]);
    }).observe(this.canvas);
    const watchRatio = (): void => {
      const now = matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`);
      now.addEventListener(
        "change",
        () => {
          resize();
          watchRatio();
        },
        { once: true },
      );
    };
    watchRatio();
  }
}
