// Upright bars of one colour, such as outlines. Thousands go into a picture pixel by pixel, since the canvas takes
// several frames to fill them as shapes.

/** @import { Pen } from "./pen.js" */
import { pixelOf } from "./palette.js";

const MOST_AS_SHAPES = 600;

const layer = document.createElement("canvas");
let image = new ImageData(1, 1);

/** @param {Pen} pen @param {number[]} bars The left, top, width and height of each in turn. @param {string} colour */
export function fillBars(pen, bars, colour) {
  const { context } = pen;
  if (bars.length > 4 * MOST_AS_SHAPES && pen.canStamp) return fillAsPixels(pen, bars, colour);
  context.fillStyle = colour;
  for (let i = 0; i < bars.length; i += 4) context.fillRect(bars[i], bars[i + 1], bars[i + 2], bars[i + 3]);
}

/** @param {Pen} pen @param {number[]} bars @param {string} colour */
function fillAsPixels({ context, layout: { area } }, bars, colour) {
  const density = context.getTransform().a;
  const [width, height] = [area.right - area.left, area.bottom - area.top].map((side) => Math.ceil(side * density) + 1);
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    Object.assign(layer, { width, height });
  }
  const [originX, originY] = [area.left, area.top].map((at) => Math.floor(at * density));
  const [pixels, pixel] = [new Uint32Array(image.data.buffer).fill(0), pixelOf(colour)];
  for (let i = 0; i < bars.length; i += 4) {
    const left = Math.round(bars[i] * density) - originX;
    const top = Math.round(bars[i + 1] * density) - originY;
    const right = Math.min(width, left + Math.max(1, Math.round(bars[i + 2] * density)));
    const bottom = Math.min(height, top + Math.max(1, Math.round(bars[i + 3] * density)));
    for (let y = Math.max(0, top); y < bottom; y++) {
      for (let x = Math.max(0, left); x < right; x++) pixels[y * width + x] = pixel;
    }
  }
  layer.getContext("2d")?.putImageData(image, 0, 0);
  context.drawImage(layer, originX / density, originY / density, width / density, height / density);
}
