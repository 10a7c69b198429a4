export interface DrawnGlyph {
  /** As in `GlyphBox`: left, top, width, height and advance. */
  box: number[];
  coverage: Uint8Array;
}

/** Draws characters with whichever of the system's fonts the browser finds for each. */
export class Glyphs {
  private readonly context = document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true });

  draw(code: number, em: number): DrawnGlyph | undefined {
    const { context } = this;
    if (!context) return undefined;
    const character = String.fromCodePoint(code);
    const font = `${String(em)}px sans-serif`;
    context.font = font;
    const measured = context.measureText(character);
    const left = Math.floor(-measured.actualBoundingBoxLeft) - 1;
    const top = Math.floor(-measured.actualBoundingBoxAscent) - 1;
    const width = Math.max(Math.ceil(measured.actualBoundingBoxRight) + 1 - left, 1);
    const height = Math.max(Math.ceil(measured.actualBoundingBoxDescent) + 1 - top, 1);
    // This clears the canvas, and forgets its font.
    Object.assign(context.canvas, { width, height });
    context.font = font;
    context.fillText(character, -left, -top);
    const { data } = context.getImageData(0, 0, width, height);
    const coverage = Uint8Array.from({ length: width * height }, (_, i) => data[4 * i + 3] ?? 0);
    return { box: [left, top, width, height, measured.width], coverage };
  }
}
