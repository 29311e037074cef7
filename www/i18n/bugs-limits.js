// The causes of time-outs and crashes: each has a name, its symptom and what to do.

import { bilingual } from "./language.js";

/** @type {() => Record<string, string[]>} */
export const causeText = bilingual(
  {
    rescan: [
      "Scans the whole grid for each ladder",
      "Time limit exceeded",
      "Up to 90,000 ladders each take a scan of 90,000 cells. List the borders once, sort them and use union-find.",
    ],
    rewrite: [
      "Rewrites the border list after each ladder",
      "Time limit exceeded",
      "Renumbering the list takes up to 180,000 checks for each ladder. Leave it as it is, and ask union-find for the roots.",
    ],
    "mark-on-pop": [
      "BFS marks a cell only when it is popped",
      "Time limit exceeded",
      "A cell enters the queue once for each shortest route to it: 2.7 million pops on a flat 12×12. Mark it when it is pushed, or skip it if it is popped again.",
    ],
    recursion: [
      "The flood fill is recursive",
      "Runtime error",
      "One region can be 90,000 calls deep. Python’s default limit is passed at 32×32, and even C++ can overflow its stack. Use a queue, or a stack of your own.",
    ],
    matrix: [
      "A matrix of regions × regions",
      "Runtime error",
      "90,000 regions need 32.4 GB at 4 bytes each. Keep a list of borders, or a map keyed by the pair.",
    ],
  },
  {
    rescan: [
      "사다리마다 격자 전체를 다시 훑음",
      "시간 초과",
      "최대 90,000개의 사다리마다 90,000칸을 훑습니다. 경계를 한 번만 모아 정렬하고 유니온 파인드를 쓰세요.",
    ],
    rewrite: [
      "사다리마다 경계 목록을 고쳐 씀",
      "시간 초과",
      "목록의 번호를 바꾸느라 사다리마다 최대 180,000번을 검사합니다. 목록은 그대로 두고 유니온 파인드로 루트를 찾으세요.",
    ],
    "mark-on-pop": [
      "BFS에서 꺼낼 때만 방문 표시를 함",
      "시간 초과",
      "같은 칸이 최단 경로의 수만큼 큐에 들어가, 12×12 평지에서도 270만 번을 꺼냅니다. 넣을 때 표시하거나, 이미 꺼낸 칸이면 건너뛰세요.",
    ],
    recursion: [
      "구역을 재귀로 탐색함",
      "런타임 에러",
      "구역 하나에서 재귀 깊이가 90,000까지 갑니다. 파이썬은 32×32에서 기본 한도를 넘고, C++도 스택이 넘칠 수 있습니다. 큐나 직접 만든 스택을 쓰세요.",
    ],
    matrix: [
      "구역 수 × 구역 수 행렬을 만듦",
      "런타임 에러",
      "구역이 90,000개면 원소당 4바이트로 32.4GB가 필요합니다. 경계 목록이나, 구역 쌍을 키로 하는 맵을 쓰세요.",
    ],
  },
);
