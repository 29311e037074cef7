// The words of the code panel. The listings' own comments are in listings/comments.js.

import { bilingual } from "./language.js";

const NAMES = { python: "Python", java: "Java", cpp: "C++", javascript: "JavaScript" };

export const codeText = bilingual(
  {
    code: "Code",
    language: "Language of the code",
    /** @type {Record<string, string>} */
    names: { pseudocode: "Pseudocode", ...NAMES },
    enlarge: "Enlarge the code",
    shrink: "Shrink the code",
    switchedOff: "Switched off in this run",
  },
  {
    code: "코드",
    language: "코드 언어",
    names: { pseudocode: "의사 코드", ...NAMES },
    enlarge: "코드 크게 보기",
    shrink: "코드 작게 보기",
    switchedOff: "이번 실행에서는 꺼져 있습니다",
  },
);
