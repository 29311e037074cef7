import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";

test("the page starts without the grammars, the harnesses and the edit rules", async () => {
  const options = { entryPoints: ["www/main.js"], bundle: true, conditions: ["page", "module"] };
  const { metafile } = await build({ ...options, write: false, metafile: true });
  const late = Object.keys(metafile.inputs).filter((file) => /@lezer|build\/sources|edits\/rules/.test(file));
  assert.deepEqual(late, []);
});
