import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { recognise } from "../../checker/languages/recognise.js";
import { tidy } from "../../checker/languages/text.js";
import { listing } from "../../www/listings/index.js";
import { methods } from "../listings/support.js";
import { FAULTY, STYLES } from "./corpus.js";
import { TOOLS } from "./support.js";

test("every listing and every style is recognised by its text", () => {
  for (const language of Object.keys(TOOLS)) {
    for (const method of methods()) assert.equal(recognise(listing(method, language, "ko")), language, method);
  }
  for (const { name, language, source } of [...STYLES, ...FAULTY]) assert.equal(recognise(source), language, name);
});

test("the judge's empty forms are recognised", () => {
  assert.equal(recognise("def solution(land, height):\n    return 0"), "python");
  assert.equal(recognise("function solution(land, height) { return 0; }"), "javascript");
  assert.equal(recognise("class Solution { int solution(int[][] land, int height) { return 0; } }"), "java");
  assert.equal(recognise("int solution(vector<vector<int>> land, int height) { return 0; }"), "cpp");
});

test("a port in a comment does not mislead", () => {
  assert.equal(recognise(`/*\n${listing("prim", "python")}*/\n${listing("prim", "java")}`), "java");
  assert.equal(recognise(`'''\n${listing("prim", "cpp")}'''\n${listing("prim", "python")}`), "python");
});

test("other languages, prose and grids are not programs", () => {
  const folder = new URL("../cases/paste/", import.meta.url);
  const tables = readdirSync(folder).filter((name) => /\.[ct]sv$|^(stdin|statement|json|numpy)/.test(name));
  for (const text of [
    ...tables.map((name) => readFileSync(new URL(name, folder), "utf8")),
    "",
    "const land = [[1, 2], [3, 4]];",
    "class Solution { fun solution(land: Array<IntArray>, height: Int): Int { return 0 } }",
    "using System;\npublic class Solution { public int solution(int[,] land, int height) { return 0; } }",
    "def solution(land, height)\n  0\nend",
  ]) {
    assert.equal(recognise(text), undefined, text);
  }
});

test("a known extension decides", () => {
  assert.equal(recognise("", "A.CPP"), "cpp");
  assert.equal(recognise("def solution(a, b): pass", "notes.txt"), "python");
});

test("tidying keeps every line's number", () => {
  assert.equal(tidy("\ufeff```python\r\n\u00a0x\u200b\ry\n```"), "\n x\ny\n");
});
