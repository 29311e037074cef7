// The words around the sentence and in the panels.

import { bilingual, counted, number } from "./language.js";

/** @typedef {(count: number) => string} Count */
/** @typedef {(count: number, total: number) => string} CountOf */

export const panelText = bilingual(
  {
    problem: "The problem",
    finished: "Finished",
    /** @type {CountOf} */
    cellsLabelled: (count, total) => `${number(count)} of ${counted(total, "cell")}`,
    /** @type {Count} */
    bordersKept: (count) => `${number(count)} kept`,
    /** @type {CountOf} */
    borderOf: (count, total) => `border ${number(count)} of ${number(total)}`,
    spent: "Spent so far",
    /** @type {CountOf} */
    ladders: (count, total) => `${number(count)} of ${counted(total, "ladder")}`,
    /** @type {Count} */
    groups: (count) => counted(count, "group"),
    plan: "The plan",
    planSteps: {
      label: "Group the cells that free moves join into regions.",
      borders: "Find what it costs to cross from one region to another.",
      sort: "Put those borders in order, cheapest first.",
      join: "Place a ladder wherever it joins two separate groups.",
    },
    planHint: "Press Next or → for one step, and Play or Space to watch.",
    queue: "BFS queue, front first",
    empty: "Empty",
    regions: "Regions found",
    /** @type {Count} */
    cells: (count) => counted(count, "cell"),
    bordersFound: "Cheapest border of each pair",
    bordersSorted: "Borders, cheapest first",
    borderStates: { unsorted: "", waiting: "", checking: "checking", ladder: "✓ ladder", skipped: "✕ cycle" },
    notNeeded: "not needed",
    forest: "Union-find",
    /** @type {CountOf} */
    forestPart: (count, total) => `The ${number(count)} of ${number(total)} regions that were last in play`,
    /** @type {Count} */
    earlier: (count) => `${number(count)} earlier`,
    /** @type {Count} */
    more: (count) => `${number(count)} more`,
  },
  {
    problem: "문제",
    finished: "완료",
    cellsLabelled: (count, total) => `${number(total)}칸 중 ${number(count)}칸`,
    bordersKept: (count) => `${number(count)}개 기록`,
    borderOf: (count, total) => `경계 ${number(total)}개 중 ${number(count)}번째`,
    spent: "지금까지 쓴 비용",
    ladders: (count, total) => `사다리 ${number(count)}/${number(total)}개`,
    groups: (count) => `그룹 ${number(count)}개`,
    plan: "풀이 순서",
    planSteps: {
      label: "사다리 없이 오갈 수 있는 칸끼리 구역으로 묶습니다.",
      borders: "구역과 구역 사이를 건너는 비용을 구합니다.",
      sort: "그 경계들을 비용이 낮은 순으로 늘어놓습니다.",
      join: "떨어져 있는 두 그룹을 잇는 곳에만 사다리를 놓습니다.",
    },
    planHint: "‘다음’이나 → 키로 하나씩 넘기고, ‘재생’이나 스페이스 키로 이어서 보세요.",
    queue: "BFS 큐 (앞에서부터)",
    empty: "비어 있음",
    regions: "찾은 구역",
    cells: (count) => `${number(count)}칸`,
    bordersFound: "구역 쌍마다 가장 싼 경계",
    bordersSorted: "비용순으로 정렬한 경계",
    borderStates: { unsorted: "", waiting: "", checking: "확인 중", ladder: "✓ 사다리", skipped: "✕ 사이클" },
    notNeeded: "필요 없음",
    forest: "유니온 파인드",
    forestPart: (count, total) => `구역 ${number(total)}개 중 최근에 다룬 ${number(count)}개`,
    earlier: (count) => `앞에 ${number(count)}개`,
    more: (count) => `뒤에 ${number(count)}개 더`,
  },
);
