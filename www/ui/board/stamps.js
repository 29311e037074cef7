// Small pictures that are drawn once and copied many times, which is much faster than filling as many curved shapes.

const MOST_KEPT = 64;

/** @type {Map<string, HTMLCanvasElement>} */
const kept = new Map();

/**
 * @param {CanvasRenderingContext2D} context Where it will be used. It must not be turned or skewed.
 * @param {unknown[]} look All that the picture depends on.
 * @param {number[]} size Its width and height.
 * @param {(context: CanvasRenderingContext2D) => void} draw Draws it round (0, 0).
 * @returns {(x: number, y: number) => void} Puts its middle at a point, to the nearest pixel of the screen.
 */
export function stamp(context, look, size, draw) {
  const density = context.getTransform().a;
  const [width, height] = size.map((side) => 2 * Math.ceil((side * density) / 2 + 1));
  const key = [...look, width, height, density].join();
  const picture = kept.get(key) ?? Object.assign(document.createElement("canvas"), { width, height });
  if (!kept.has(key)) {
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, picture);
    const own = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
    own.setTransform(density, 0, 0, density, width / 2, height / 2);
    draw(own);
  }
  return (x, y) => {
    const [left, top] = [Math.round(x * density) - width / 2, Math.round(y * density) - height / 2];
    context.drawImage(picture, left / density, top / density, width / density, height / density);
  };
}
