// The browser lays a caption out, and this copies it onto a canvas word by word.

/** @param {CanvasRenderingContext2D} context @param {Element} part */
function paintShape(context, part) {
  const [style, { x, y, width, height }] = [getComputedStyle(part), part.getBoundingClientRect()];
  const drawn = part.matches("rect, line");
  if (width + height === 0 || (!drawn && style.backgroundColor === "rgba(0, 0, 0, 0)")) return;
  context.beginPath();
  if (part instanceof SVGLineElement) {
    const rises = (part.x2.baseVal.value - part.x1.baseVal.value) * (part.y2.baseVal.value - part.y1.baseVal.value) < 0;
    context.moveTo(x, rises ? y + height : y);
    context.lineTo(x + width, rises ? y : y + height);
  } else {
    context.roundRect(
      x,
      y,
      width,
      height,
      Math.min(drawn ? height : Number.parseFloat(style.borderTopLeftRadius), width / 2, height / 2),
    );
    context.fillStyle = drawn ? style.fill : style.backgroundColor;
    context.fill();
  }
  if (style.stroke === "none") return;
  Object.assign(context, { strokeStyle: style.stroke, lineWidth: Number.parseFloat(style.strokeWidth) });
  context.stroke();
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
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(/** @type {Element} */ (node.parentElement));
    context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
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
