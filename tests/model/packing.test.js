import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { fingerprint, pack, unpack } from "../../www/model/link/packing.js";
import { causeOf, noise } from "./support.js";

const [GRID, PACKED] = [{ rows: 2, cols: 2, cells: [1, 4, 9, 2] }, "eJxjYmJi4-IFAABXACQ"];

test("the released packing and fingerprint keep their meaning", async () => {
  assert.deepEqual(await unpack(PACKED), GRID);
  assert.equal(fingerprint(GRID), "1vr5kwo");
});

test("any grid comes back as it was packed", async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const { rows, cols, cells } = noise(1 + ((seed * 37) % 130), 1 + ((seed * 53) % 130), seed);
    const text = await pack({ rows, cols, cells });
    assert.match(text, /^[\w-]+$/);
    assert.deepEqual(await unpack(text), { rows, cols, cells: [...cells] });
  }
});

test("a grid that would be too long is not packed", async () => {
  assert.equal(await pack(noise(100, 100), 32_000), null);
});

test("a text that is cut off, changed or too large is refused with its cause", async () => {
  for (const text of [PACKED.slice(0, -3), `${PACKED.slice(0, 6)}A${PACKED.slice(7)}`, "*", ""])
    await assert.rejects(unpack(text), causeOf("link-damaged"));
  await assert.rejects(unpack(deflateSync(Buffer.alloc(6e6)).toString("base64url")), causeOf("link-oversized"));
});
