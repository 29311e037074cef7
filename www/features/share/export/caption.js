// The browser lays a caption out, and this copies it onto a canvas word by word.

/** Paints an element's words and chips where they lie within it. @param {CanvasRenderingContext2D} context @param {Element} root */
export function paintText(context, root) {
  const origin = root.getBoundingClientRect();
  context.translate(-origin.x, -origin.y);
  for (const chip of root.querySelectorAll(".chip")) {
    const { x, y, width, height } = chip.getBoundingClientRect();
    context.fillStyle = getComputedStyle(chip).backgroundColor;
    context.beginPath();
    context.roundRect(x, y, width, height, height / 2);
    context.fill();
  }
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
