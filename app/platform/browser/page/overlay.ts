// What covers the canvas while the program cannot draw on it.

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export function showTrouble(title: string, text: string): void {
  element("overlay-title", HTMLElement).textContent = title;
  element("overlay-text", HTMLElement).textContent = text;
  element("progress", HTMLElement).hidden = true;
  element("reload", HTMLElement).hidden = false;
  element("overlay", HTMLElement).hidden = false;
}

export function hideOverlay(): void {
  element("overlay", HTMLElement).hidden = true;
}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : "it may have run out of memory";
}
