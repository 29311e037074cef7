// The words for getting a grid in.

import { bilingual, number, particle } from "./language.js";

export const inputText = bilingual(
  {
    paste: "Paste a grid",
    pasteHelp: "Paste a list of rows, or a table with one row a line. A number after the grid sets the height.",
    pasteAnywhere: "You can also paste anywhere on the page, without this dialog.",
    load: "Load",
    cancel: "Cancel",
    editText: "Edit the text",
    gridKept: "The grid is unchanged.",
    badLink: "This link could not be opened.",
    /** @param {number} height */
    heightKept: (height) => `The text gives no height, so it stays at ${number(height)}.`,
    randomise: "Randomise",
    randomSize: "Size of the random grid",
    examples: "Examples",
    exampleNames: {
      teaching: "Six regions and a cycle",
      official1: "Official example 1",
      official2: "Official example 2",
      ties: "Every border ties",
      detour: "Cliffs, but no ladder",
    },
  },
  {
    paste: "붙여넣기",
    pasteHelp: "2차원 배열이나, 한 줄에 한 행씩 적은 표를 붙여 넣으세요. 격자 뒤에 적은 수는 height로 읽습니다.",
    pasteAnywhere: "이 창을 열지 않고 페이지 아무 곳에나 붙여 넣어도 됩니다.",
    load: "불러오기",
    cancel: "취소",
    editText: "입력 고치기",
    gridKept: "격자는 바꾸지 않았습니다.",
    badLink: "링크를 열 수 없습니다.",
    heightKept: (height) => `입력에 height가 없어서 지금 값 ${number(height)}${particle(height, "를")} 그대로 씁니다.`,
    randomise: "랜덤 지형",
    randomSize: "랜덤 지형의 크기",
    examples: "예제",
    exampleNames: {
      teaching: "여섯 구역과 사이클",
      official1: "입출력 예 1",
      official2: "입출력 예 2",
      ties: "비용이 모두 같은 경계",
      detour: "절벽은 있지만 사다리는 없는 지형",
    },
  },
);
