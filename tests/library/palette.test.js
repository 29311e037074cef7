import assert from "node:assert/strict";
import { test } from "node:test";
import { rasterPalette, THEMES } from "../../www/board/palette.js";
import { CLEARLY_DIFFERENT, contrast, distance } from "../colour.js";

for (const [name, theme] of Object.entries(THEMES)) {
  const bytes = new Uint8Array(rasterPalette(name).buffer);
  const shades = bytes.length / 4 / theme.grounds.length;
  const pixels = Array.from({ length: bytes.length / 4 }, (_, i) => ({
    ground: Math.floor(i / shades),
    colour: [...bytes.subarray(i * 4, i * 4 + 3)],
  }));

  test(`${name}: any shade of a group's colour is clearly unlike any shade of another`, () => {
    const coloured = pixels.filter(({ ground }) => ground < theme.grounds.length - 1);
    for (const a of coloured) {
      for (const b of coloured.filter(({ ground }) => ground > a.ground)) {
        const apart = distance(a.colour, b.colour);
        assert.ok(apart >= CLEARLY_DIFFERENT, `colours ${a.ground} and ${b.ground} are ${apart} apart`);
      }
    }
  });

  test(`${name}: heights are readable on every shade`, () => {
    for (const { ground, colour } of pixels) assert.ok(contrast(colour, theme.ink) >= 4.5, `colour ${ground}`);
  });
}
