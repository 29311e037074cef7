// The words of the Compare tab.

import { bilingual, counted, number } from "./language.js";

export const compareText = bilingual(
  {
    sideBySide: "Side by side",
    timeOut: "Why did it time out?",
    methods: ["First method", "Second method"],
    clock: "Work done",
    /** @param {number} work */
    finishedAfter: (work) => `Finished after ${counted(work, "operation")}`,
    sameLadders: "Both place the same ladders.",
    /** @param {number} count */
    tiedLadders: (count) => `Through ties, they differ in ${counted(count, "ladder")} (ringed). The cost is the same.`,
    oneClock: "Both run on one clock, which counts operations.",
    terrain: "Terrain",
    measuring: "Counting the work of every method",
    workChart: "Operations on an N×N grid",
    workLesson:
      "Both axes are logarithmic, so a steeper line is a worse power of N. A judge allows very roughly 100 million operations a second in C++, and a tenth of that in Python.",
    estimated: "Dashed lines are estimates, drawn on from the last two sizes that were run.",
    /** @param {string} value */
    about: (value) => `about ${value}`,
    atLargest: "At N = 300",
    depthChart: "Deepest recursion of a DFS flood",
    depth: "Depth needed",
    pythonLimit: "Python’s default limit",
    /** @param {number | undefined} side */
    depthLesson: (side) =>
      side
        ? `On this terrain a recursive flood passes Python’s limit of 1,000 by N = ${number(side)}, and ends in a runtime error. Use a queue, or a stack of your own.`
        : "On this terrain the regions are small, so recursion stays shallow. Try flat ground.",
  },
  {
    sideBySide: "나란히 보기",
    timeOut: "왜 시간 초과가 날까?",
    methods: ["첫 번째 풀이", "두 번째 풀이"],
    clock: "수행한 연산",
    finishedAfter: (work) => `연산 ${number(work)}번 만에 완료`,
    sameLadders: "두 풀이가 같은 곳에 사다리를 놓습니다.",
    tiedLadders: (count) =>
      `비용이 같은 경계 때문에 사다리 ${number(count)}개의 위치가 다릅니다(동그라미). 총비용은 같습니다.`,
    oneClock: "두 풀이는 연산 횟수를 재는 시계 하나로 함께 움직입니다.",
    terrain: "지형",
    measuring: "모든 풀이의 연산 횟수를 세는 중",
    workChart: "N×N 격자에서의 연산 횟수",
    workLesson:
      "두 축 모두 로그 눈금이라, 선이 가파를수록 N의 차수가 높습니다. 어림잡아 C++은 1초에 1억 번, 파이썬은 그 10분의 1쯤 연산합니다.",
    estimated: "점선은 직접 실행한 마지막 두 크기로 추정한 값입니다.",
    about: (value) => `약 ${value}`,
    atLargest: "N = 300일 때",
    depthChart: "DFS로 구역을 나눌 때의 최대 재귀 깊이",
    depth: "필요한 깊이",
    pythonLimit: "파이썬 기본 한도",
    depthLesson: (side) =>
      side
        ? `이 지형에서는 N = ${number(side)}만 되어도 재귀 깊이가 파이썬 한도 1,000을 넘어 런타임 에러가 납니다. 큐나 직접 만든 스택을 쓰세요.`
        : "이 지형은 구역이 작아서 재귀가 깊어지지 않습니다. 평지로 바꿔 보세요.",
  },
);
