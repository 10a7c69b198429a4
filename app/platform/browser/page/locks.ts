// Which tab holds which piece of unsaved work. A piece is named by its files' path up to the dot.

/** A page that is not served securely has no Web Locks, and must trust what a closing tab noted. */
const locks = (navigator as Partial<Navigator>).locks;
const leftKey = (piece: string): string => `vecgon:left:${piece}`;
const ownKey = "vecgon:own";
/** After a reload, the page that held the lock may not be quite gone. */
const handOverMilliseconds = 2000;

export class WorkLocks {
  private readonly held = new Map<string, () => void>();

  constructor() {
    // Noted only on leaving, since a tab that is duplicated gets a copy of its session's storage.
    window.addEventListener("pagehide", () => {
      for (const piece of this.held.keys()) {
        sessionStorage.setItem(ownKey, JSON.stringify([location.href, piece]));
        if (!locks) localStorage.setItem(leftKey(piece), "");
      }
    });
    window.addEventListener("pageshow", () => {
      for (const piece of this.held.keys()) {
        sessionStorage.removeItem(ownKey);
        localStorage.removeItem(leftKey(piece));
      }
    });
  }

  /** The piece that this tab held when it last left this very address. It is told only once. */
  static takeOwn(): string | undefined {
    const [address, piece] = JSON.parse(sessionStorage.getItem(ownKey) ?? "[]") as string[];
    sessionStorage.removeItem(ownKey);
    return address === location.href ? piece : undefined;
  }

  /** False if a living tab holds it. */
  async claim(piece: string, own: boolean): Promise<boolean> {
    if (!locks) {
      if (localStorage.getItem(leftKey(piece)) === null) return false;
      localStorage.removeItem(leftKey(piece));
      this.held.set(piece, () => undefined);
      return true;
    }
    const options = own
      ? { signal: AbortSignal.timeout(handOverMilliseconds) }
      : { ifAvailable: true };
    return new Promise((claimed) => {
      const holdIfGiven = async (lock: Lock | null): Promise<void> => {
        claimed(lock !== null);
        if (lock) await new Promise<void>((release) => this.held.set(piece, release));
      };
      locks.request(leftKey(piece), options, holdIfGiven).catch(() => {
        claimed(false);
      });
    });
  }

  /** For a piece that is claimed already, or is new. */
  hold(piece: string): void {
    if (this.held.has(piece)) return;
    const released = new Promise<void>((release) => this.held.set(piece, release));
    // Where locks are refused, so is storage, and that is reported.
    locks?.request(leftKey(piece), () => released).catch(() => undefined);
  }

  release(piece: string, stillStored: boolean): void {
    this.held.get(piece)?.();
    this.held.delete(piece);
    if (!locks && stillStored) localStorage.setItem(leftKey(piece), "");
  }
}
