import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { setLanguage } from "../../www/i18n/language.js";
import { checkLimits, LECTURE_LIMITS, lectureOf, packLecture, unpackLecture } from "../../www/model/lecture/lecture.js";
import { readyLecture } from "../../www/model/lecture/ready.js";
import { presentingLink, spanOf } from "../../www/model/lecture/scene.js";
import * as shelf from "../../www/model/lecture/shelf.js";
import { causeOf, stored, storeOnly } from "./support.js";

const scene = (link, title = "", note = "") => ({ link, title, note });
const packed = (value) => deflateSync(JSON.stringify(value)).toString("base64url");
const storedLectures = () => JSON.parse(stored.get("terrain-ladders:lectures"));
const titles = () => shelf.chosenLecture().scenes.map(({ title }) => title);
const add = (title) => shelf.editLecture(({ scenes }) => ({ scenes: [...scenes, scene("step=1", title)] }));

test("a lecture travels as zlib and base64url of its JSON, whatever its words", async () => {
  const lecture = lectureOf("강의 & <b>", [scene("v=1&step=3", '"#=%+', "줄 하나\n🪜 </script>")]);
  assert.deepEqual(JSON.parse(inflateSync(Buffer.from(await packLecture(lecture), "base64url"))), lecture);
  assert.deepEqual(await unpackLecture(packed(lecture)), lecture);
});

test("a lecture that is damaged, newer or past a limit is refused by its cause", async () => {
  const sound = lectureOf("", [scene("step=1")]);
  for (const [text, reason] of [
    [packed(sound).slice(0, -4), "lecture-damaged"],
    ["%%%", "lecture-damaged"],
    [packed(null), "lecture-damaged"],
    [packed(lectureOf("")), "lecture-damaged"],
    [packed({ ...sound, scenes: [{ link: 1 }] }), "lecture-damaged"],
    [packed({ version: 2 }), "link-newer"],
    [packed(lectureOf("", Array(51).fill(scene("step=1")))), "lecture-limit"],
  ]) {
    await assert.rejects(unpackLecture(text), causeOf(reason), reason);
  }
});

test("each limit admits its own figure, and refuses one more", () => {
  const sized = {
    scenes: (count) => Array(count).fill(scene("step=1")),
    title: (count) => [scene("step=1", "가".repeat(count))],
    note: (count) => [scene("step=1", "", "가".repeat(count))],
    links: (count) => [scene("x".repeat(count - 1)), scene("x")],
  };
  for (const [limit, most] of Object.entries(LECTURE_LIMITS)) {
    checkLimits(lectureOf("", sized[limit](most)));
    assert.throws(
      () => checkLimits(lectureOf("", sized[limit](most + 1))),
      ({ fault }) => fault.limit === limit,
    );
  }
});

test("a scene ends with its run, at its last marked stop, or where the next takes the run over", () => {
  for (const [links, from, limit] of [
    [["step=5"], 5, Infinity],
    [["step=5&presses=none"], 5, 6],
    [["step=5&stops=2,9,30"], 5, 31],
    [["step=5&stops=2"], 5, Infinity],
    [["step=5&stops=9&presses=move"], 5, Infinity],
    [["step=5", "step=20&view=graph"], 5, 20],
    [["step=5", "step=5&view=graph"], 5, 6],
    [["step=5", "step=4"], 5, Infinity],
    [["step=5", "step=20&height=9"], 5, Infinity],
    [["step=5", "step=20&tab=compare"], 5, Infinity],
    [["step=5&tab=compare&decision=2"], 2, Infinity],
    [["step=oops"], 0, Infinity],
  ]) {
    assert.deepEqual(
      spanOf(
        links.map((link) => scene(link)),
        0,
      ),
      { from, limit },
      links.join(" then "),
    );
  }
});

test("a scene cannot embed the page, change its language or open a lecture", () => {
  const link = presentingLink([scene("step=1&embed=1&lang=ko&lecture=ready&kept=x&scene=9")], 0);
  assert.equal(String(link), "step=1&tab=present&scene=1");
});

test("edits are stored, undone and redone, and leave alone what another release stored", () => {
  const newer = { version: 2, slides: [] };
  storeOnly({ lectures: { newer } });
  add("a");
  add("b");
  for (const title of ["T", "Tr", "Trees"]) shelf.editLecture(() => ({ title }), "title");
  const id = shelf.chosenId();
  assert.deepEqual(storedLectures(), { newer, [id]: shelf.chosenLecture() });
  assert.throws(() => add("x".repeat(81)), causeOf("lecture-limit"));
  shelf.deleteLecture();
  assert.deepEqual([storedLectures(), titles()], [{ newer }, []]);
  shelf.revisit("undo");
  assert.equal(shelf.chosenLecture().title, "Trees");
  shelf.revisit("undo");
  assert.deepEqual([shelf.chosenLecture().title, titles()], ["My lecture", ["a", "b"]]);
  shelf.revisit("undo");
  assert.deepEqual(titles(), ["a"]);
  shelf.revisit("redo");
  assert.equal(storedLectures()[id].scenes.length, 2);
});

test("a lecture from a link replaces nothing, and an edit of it or of the ready one makes a copy", () => {
  add("mine");
  const before = storedLectures();
  shelf.receiveLecture(lectureOf("Theirs", [scene("step=1", "theirs")]));
  assert.deepEqual(storedLectures(), before);
  add("more");
  assert.deepEqual(storedLectures(), { ...before, [shelf.chosenId()]: shelf.chosenLecture() });
  assert.deepEqual(titles(), ["theirs", "more"]);
  shelf.chooseLecture(shelf.READY);
  add("more");
  assert.equal(titles().length, shelf.lectureNamed(shelf.READY).scenes.length + 1);
});

test("the ready lecture has the same scenes in both languages, and the guide times them to 50 minutes", () => {
  const [korean, english] = ["ko", "en"].map((code) => {
    setLanguage(code);
    checkLimits(readyLecture());
    return readyLecture().scenes;
  });
  assert.deepEqual(
    korean.map(({ link }) => link),
    english.map(({ link }) => link),
  );
  assert.ok(korean.every(({ title, note }) => /[가-힣]/.test(title) && /[가-힣]/.test(note)));
  const guide = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const rows = [...guide.matchAll(/^\| (\d+)\. (.+?) \| (\d+) \|/gm)];
  assert.deepEqual(
    rows.map((row) => row[2]),
    english.map(({ title }) => title),
  );
  assert.equal(
    rows.reduce((sum, row) => sum + Number(row[3]), 0),
    50,
  );
});
