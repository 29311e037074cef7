// An animated GIF of a range of steps.

/** @import { Recording, Stride } from "#core" */
/** @import { Loaded } from "../state.js" */
import { applyPalette, GIFEncoder, quantize, snapColorsToPalette } from "gifenc";
import { channels, THEMES } from "../board/palette.js";
import { state } from "../state.js";
import { frameOf } from "../views/frame.js";
import { eachWithProgress } from "./job.js";
import { watchedCells } from "./paper.js";
import { drawPicture, HEIGHT, WIDTH } from "./picture.js";

export const MOST_FRAMES = 300;
const LAST_FRAME_MS = 3000;
const COLOURS = 127;
const KEEP_PREVIOUS_FRAME = 1;

/**
 * Both ends and the stops between them. If those are too many, only every so many is taken.
 * @param {Recording} recording @param {number} from @param {number} to @param {Stride} stride
 */
export function frameTimes(recording, from, to, stride) {
  let every = 1;
  while (recording.advance(from, stride, every * (MOST_FRAMES - 1)) < to) every = Math.ceil(every * 1.1);
  const times = [];
  for (let t = from; t < to; t = recording.advance(t, stride, every)) times.push(t);
  return { times: [...times, to], every };
}

/** Pixels that have not changed are left transparent, which makes the file far smaller. @param {Uint32Array} pixels @param {Uint32Array} before */
function indexChanges(pixels, before) {
  const changed = new Uint8Array(pixels.filter((pixel, i) => pixel !== before[i]).buffer);
  const palette = changed.length > 0 ? quantize(changed, COLOURS) : [];
  // Else erased words would leave a trace, in a colour that is nearly the paper's.
  snapColorsToPalette(palette, [channels(THEMES[state.theme].paper)]);
  const colours = applyPalette(changed, palette);
  const transparentIndex = palette.push([0, 0, 0]) - 1;
  const indices = new Uint8Array(pixels.length).fill(transparentIndex);
  for (let i = 0, next = 0; i < pixels.length; i++) if (pixels[i] !== before[i]) indices[i] = colours[next++];
  return { indices, palette, transparentIndex };
}

/** Null if it was cancelled. @param {Loaded} loaded @param {number[]} times @param {number} frameMs */
export async function makeGif(loaded, times, frameMs) {
  const gif = GIFEncoder();
  const cells = watchedCells(loaded.problem);
  let before = new Uint32Array(WIDTH * HEIGHT);
  const finished = await eachWithProgress(times, (t) => {
    const pixels = new Uint32Array(
      drawPicture(frameOf(loaded, t), cells, 1).getImageData(0, 0, WIDTH, HEIGHT).data.buffer,
    );
    const { indices, ...colours } = indexChanges(pixels, before);
    const delay = t === times.at(-1) ? LAST_FRAME_MS : frameMs;
    gif.writeFrame(indices, WIDTH, HEIGHT, {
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
