import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url), "utf8");

test("python.js carries the texts of its licences, as comments", () => {
  const [notice] = built("python.js").split("\ndocument.currentScript");
  assert.ok(notice.split("\n").every((line) => line.startsWith("//")));
  for (const words of [
    "Mozilla Public License Version 2.0",
    "This LICENSE AGREEMENT is between the Python Software Foundation",
    "Emscripten authors",
    "Jean-loup Gailly and Mark Adler",
    "Julian R Seward",
    "Rich Felker",
  ])
    assert.ok(notice.includes(words), words);
});

test("the page carries the whole Apache licence for idb-keyval", () => {
  const notice = built("index.html")
    .split("==========")
    .find((part) => part.includes("idb-keyval"));
  assert.match(notice, /TERMS AND CONDITIONS FOR USE.*END OF TERMS AND CONDITIONS/s);
});
