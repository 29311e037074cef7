// The browser lays a caption out, and this copies it onto a canvas word by word.

/** How much a drawing has been shrunk to fit. Its font sizes and line widths do not say. @param {Element} part */
const scaleOf = (part) => (part instanceof SVGGraphicsElement ? (part.getScreenCTM()?.a ?? 1) : 1);

/** @param {CanvasRenderingContext2D} context @param {DOMRect} box @param {number} radius @param {string} colour */
function fillBox(context, { x, y, width, height }, radius, colour) {
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(radius, width / 2, height / 2));
  context.fillStyle = colour;
  context.fill();
}

/** Strokes the current path as the part is stroked. @param {CanvasRenderingContext2D} context @param {Element} part */
function strokeLike(context, part) {
  const { stroke, strokeWidth, strokeDasharray } = getComputedStyle(part);
  if (stroke === "none") return;
  context.strokeStyle = stroke;
  context.lineWidth = Number.parseFloat(strokeWidth) * scaleOf(part);
  context.setLineDash(strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
  context.stroke();
}

/** @param {CanvasRenderingContext2D} context @param {SVGLineElement} line */
function paintLine(context, line) {
  const [start, end] = [
    new DOMPoint(line.x1.baseVal.value, line.y1.baseVal.value),
    new DOMPoint(line.x2.baseVal.value, line.y2.baseVal.value),
  ].map((point) => point.matrixTransform(line.getScreenCTM() ?? undefined));
  context.beginPath();
  context.moveTo(start.x, start.y);
  context.lineTo(end.x, end.y);
  strokeLike(context, line);
}

/** @param {CanvasRenderingContext2D} context @param {HTMLProgressElement} bar */
function paintProgress(context, bar) {
  const { x, y, width, height } = bar.getBoundingClientRect();
  const style = getComputedStyle(bar);
  /** @param {number} share */
  const track = (share) => new DOMRect(x, y + height / 4, share * width, height / 2);
  fillBox(context, track(1), height, style.getPropertyValue("--line"));
  fillBox(context, track(bar.position), height, style.accentColor);
}

/** @param {CanvasRenderingContext2D} context @param {Element} part */
function paintShape(context, part) {
  const style = getComputedStyle(part);
  const box = part.getBoundingClientRect();
  if (box.width + box.height === 0) return;
  if (part instanceof SVGLineElement) return paintLine(context, part);
  if (part instanceof HTMLProgressElement) return paintProgress(context, part);
  if (part instanceof SVGRectElement) {
    fillBox(context, box, box.height, style.fill);
    return strokeLike(context, part);
  }
  if (style.backgroundColor !== "rgba(0, 0, 0, 0)")
    fillBox(context, box, Number.parseFloat(style.borderTopLeftRadius), style.backgroundColor);
}

/** Paints an element's shapes and words where they lie within it. @param {CanvasRenderingContext2D} context @param {Element} root */
export function paintElements(context, root) {
  const origin = root.getBoundingClientRect();
  context.translate(-origin.x, -origin.y);
  for (const part of root.querySelectorAll("*")) paintShape(context, part);
  Object.assign(context, { textAlign: "left", textBaseline: "alphabetic" });
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const holder = /** @type {Element} */ (node.parentElement);
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(holder);
    context.font = `${fontWeight} ${Number.parseFloat(fontSize) * scaleOf(holder)}px ${fontFamily}`;
    context.fillStyle = color;
    // A line may also break after a hyphen or a dash, and beside a bracket.
    for (const { 0: word, index } of String(node.nodeValue).matchAll(/[^\s()–-]+|\S/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const box = [...range.getClientRects()].find(({ width }) => width > 0);
      if (box) context.fillText(word, box.x, box.y + context.measureText(word).fontBoundingBoxAscent, box.width + 1);
    }
  }
}
