/** @type {CanvasRenderingContext2D | null} */
let pen = null;

/**
 * A letter in the browser's own fonts: how opaque each pixel is, row by row.
 * @param {number} codePoint @param {number} height
 */
export function pictureOf(codePoint, height) {
  pen ??= Object.assign(document.createElement("canvas"), { width: 512, height: 256 }).getContext("2d", { willReadFrequently: true });
  if (!pen) return new Uint8Array();
  const letter = String.fromCodePoint(codePoint);
  // The engine's sizes are of a whole line, and its baseline is here.
  pen.font = `${0.84 * height}px system-ui, sans-serif`;
  const width = Math.min(Math.ceil(pen.measureText(letter).width), 512);
  if (width === 0) return new Uint8Array();
  pen.clearRect(0, 0, 512, 256);
  pen.fillText(letter, 0, Math.round(0.8 * height));
  return new Uint8Array(pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3));
}
