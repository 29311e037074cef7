import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import test from "node:test";
import { compress } from "lzma1";
import packed from "#wasm";
import { unpack } from "../../www/library/unpack.js";

test("the packed core unpacks to the WebAssembly that was built", () => {
  assert.ok(readFileSync(new URL("../../build/core_bg.wasm", import.meta.url)).equals(unpack(packed)));
});

test("what the encoder packs comes back the same", () => {
  const noise = (length) => createHash("shake128", { outputLength: length }).update("seed").digest();
  const cases = {
    empty: Buffer.of(),
    "one byte": Buffer.of(7),
    "one long run": Buffer.alloc(5000, 255),
    noise: noise(20000),
    "few symbols": noise(20000).map((byte) => byte % 3),
    "a far repeat": Buffer.concat([noise(70000), noise(300)]),
  };
  for (const [name, bytes] of Object.entries(cases)) {
    assert.ok(bytes.equals(unpack(Buffer.from(compress(bytes, 3)).toString("base64"))), name);
  }
});
