// An animated GIF of a range of steps.

import { GIFEncoder, nearestColorIndex } from "gifenc/src/index.js";
/** @import { Recording } from "#core" */
/** @import { PageStride } from "../../../model/strides.js" */
/** @import { Board } from "../../../ui/board/board.js" */
import { advance } from "../../../model/strides.js";
import { pageFrame } from "../../../model/workspace.js";
import { release } from "../../../ui/board/ground.js";
import { mapWithProgress } from "./job.js";
import { figureOf } from "./paper.js";
import { drawPicture, pixelPaper, stepWords } from "./picture.js";

export const MOST_FRAMES = 300;
const LAST_FRAME_MS = 3000;
const COLOURS = 255;
/** This many of the commonest colours are kept exactly. The rest of the palette is spread over the other hues. */
const EXACT_COLOURS = 96;
const HUE_BITS = 0xf0f0f0;
const KEEP_PREVIOUS_FRAME = 1;

/**
 * Both ends and the stops between them. If those are too many, only every so many is taken.
 * @param {Recording} recording @param {number} from @param {number} to @param {PageStride} stride
 */
export function frameTimes(recording, from, to, stride) {
  let every = 1;
  while (advance(recording, from, stride, every * (MOST_FRAMES - 1)) < to) every = Math.ceil(every * 1.1);
  const times = [];
  for (let t = from; t < to; t = advance(recording, t, stride, every)) times.push(t);
  return { times: [...times, to], every };
}

/** @param {number} pixel */
const rgb = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * Pixels that have not changed are left transparent, which makes the file far smaller. So flat colours must be exact:
 * averaged ones would leave a trace of every mark that was erased.
 * @param {Uint32Array} pixels @param {Uint32Array} before
 */
function indexChanges(pixels, before) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (let i = 0; i < pixels.length; i++)
    if (pixels[i] !== before[i]) counts.set(pixels[i], (counts.get(pixels[i]) ?? 0) + 1);
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const hues = new Set();
  const palette = commonestFirst
    .filter((pixel, rank) => (rank < EXACT_COLOURS || !hues.has(pixel & HUE_BITS)) && hues.add(pixel & HUE_BITS))
    .slice(0, COLOURS)
    .map(rgb);
  const indexOf = new Map(commonestFirst.map((pixel) => [pixel, nearestColorIndex(palette, rgb(pixel))]));
  const transparentIndex = palette.push([0, 0, 0]) - 1;
  const indices = new Uint8Array(pixels.length).fill(transparentIndex);
  for (let i = 0; i < pixels.length; i++) if (pixels[i] !== before[i]) indices[i] = indexOf.get(pixels[i]) ?? 0;
  return { indices, palette, transparentIndex };
}

/** Null if it was cancelled. @param {Board} board @param {number[]} times @param {number} frameMs */
export async function makeGif(board, times, frameMs) {
  const gif = GIFEncoder();
  let before = new Uint32Array();
  const finished = await mapWithProgress(times, (t) => {
    const frame = pageFrame(t);
    const plan = {
      figures: [figureOf(board, frame)],
      words: stepWords(frame),
      beside: true,
      fixed: true,
    };
    const { context: picture } = drawPicture(plan, pixelPaper(1));
    const { width, height } = picture.canvas;
    const pixels = new Uint32Array(picture.getImageData(0, 0, width, height).data.buffer);
    release(picture.canvas);
    const { indices, ...colours } = indexChanges(pixels, before);
    const delay = t === times.at(-1) ? LAST_FRAME_MS : frameMs;
    gif.writeFrame(indices, width, height, {
      ...colours,
      delay,
      dispose: KEEP_PREVIOUS_FRAME,
      transparent: t !== times[0],
    });
    before = pixels;
  });
  gif.finish();
  return finished ? new Blob([gif.bytes()], { type: "image/gif" }) : null;
}
