// Each mistake's name and explanation, by the core's id.

import { bilingual } from "./language.js";

/** @type {() => Record<string, string[]>} */
export const mistakeText = bilingual(
  {
    "no-cycle-check": [
      "No check for a cycle",
      "It takes the cheapest borders until it has one fewer than the regions. Some join regions that were connected already, and another region is left cut off.",
    ],
    "earlier-region": [
      "Each region joins an earlier one",
      "Each region pays its cheapest border to a region with a lower number. The cheapest way in may lead through a region that is found later.",
    ],
    "keyed-by-cost": [
      "Borders are keyed by cost",
      "A map keeps one value for each key, so of two borders with the same cost one vanishes.",
    ],
    "both-ends-seen": [
      "Skips when both regions have a ladder",
      "Two regions can each have a ladder and still lie in different groups. Only their roots say whether they are connected.",
    ],
    "not-a-heap": [
      "The list was never made a heap",
      "A heap’s pop takes the first entry and trusts it to be the cheapest. In a list that was only appended to, it is not. Use heapify, or push every entry.",
    ],
    "row-wrap": [
      "A flat index wraps to the next row",
      "With the grid in one array, the cell after a row’s last is the next row’s first. The two are not neighbours, so check the column.",
    ],
    "parent-not-root": [
      "Compares parents, not roots",
      "Once a tree is two links deep, regions of one group have different parents. A border inside the group then looks new.",
    ],
    "dijkstra-order": [
      "The heap is ordered by path total",
      "That is Dijkstra, which finds the cheapest route to each cell. A ladder is paid for once and stays, so Prim orders by the one move alone.",
    ],
    "first-border": [
      "Keeps a pair’s first border",
      "Two regions often touch in several places. The first that the scan meets need not be the cheapest.",
    ],
    "link-non-root": [
      "Links the region, not its root",
      "It finds both roots but then moves the region itself. The rest of its group stays behind, and is joined again later.",
    ],
    "corner-route": [
      "Finds a route from corner to corner",
      "The problem has no destination. Every cell must be reachable, even those far from any route to the last corner.",
    ],
    "flood-start": [
      "Compares with the flood’s first cell",
      "A move is free by the difference between its own two cells. A gentle slope can lead far above the cell where the flood began.",
    ],
    "no-abs": [
      "No absolute value",
      "A negative difference is always at most height, so a cliff is free in one direction. Going down needs a ladder just as going up does.",
    ],
    "every-pair": [
      "Pays for every pair of regions",
      "Regions that touch need no ladder of their own if they can reach each other through a third.",
    ],
    "per-region": [
      "Pays each region’s cheapest border",
      "Two regions may choose the same border, which is then paid for twice. The groups that result may never be joined at all.",
    ],
    "per-cell": [
      "Pays each cell’s cheapest move",
      "A cell with one free move pays nothing, even if its whole region is cut off. Ladders join groups, not single cells.",
    ],
    "strict-less": ["< in place of <=", "A difference of exactly height needs no ladder."],
    "minus-height": [
      "Takes height off the price",
      "height only decides whether a ladder is needed. A ladder costs the whole difference.",
    ],
    "mark-on-push": [
      "Prim marks a cell when it is pushed",
      "That suits BFS, but here it fixes the first way found into a cell. A cheaper way may turn up before that one is popped.",
    ],
  },
  {
    "no-cycle-check": [
      "사이클을 검사하지 않음",
      "싼 경계부터 (구역 수 − 1)개를 그냥 고릅니다. 이미 이어진 구역을 또 잇고, 다른 구역은 고립된 채 남습니다.",
    ],
    "earlier-region": [
      "앞 번호 구역에만 연결함",
      "구역마다 번호가 더 작은 구역과의 가장 싼 경계를 고릅니다. 나중에 찾은 구역을 거치는 편이 더 쌀 수 있습니다.",
    ],
    "keyed-by-cost": [
      "비용을 키로 경계를 저장함",
      "맵은 키 하나에 값 하나만 저장하므로, 비용이 같은 경계가 둘이면 하나가 사라집니다.",
    ],
    "both-ends-seen": [
      "양쪽에 사다리가 있으면 건너뜀",
      "두 구역 모두 사다리가 있어도 서로 다른 그룹일 수 있습니다. 이어졌는지는 루트를 비교해야 알 수 있습니다.",
    ],
    "not-a-heap": [
      "리스트를 힙으로 만들지 않음",
      "힙의 pop은 맨 앞 원소가 가장 싸다고 믿고 꺼냅니다. append만 한 리스트는 그렇지 않습니다. heapify를 하거나 모든 원소를 push로 넣으세요.",
    ],
    "row-wrap": [
      "1차원 인덱스가 다음 행으로 넘어감",
      "격자를 배열 하나로 펴면 행의 마지막 칸 다음이 다음 행의 첫 칸입니다. 두 칸은 이웃이 아니므로 열을 검사해야 합니다.",
    ],
    "parent-not-root": [
      "루트가 아닌 부모를 비교함",
      "트리의 깊이가 2 이상이면 같은 그룹이어도 부모가 다릅니다. 그래서 그룹 안의 경계를 새 경계로 착각합니다.",
    ],
    "dijkstra-order": [
      "힙을 누적 비용으로 정렬함",
      "각 칸까지의 최단 경로를 찾는 다익스트라입니다. 사다리는 한 번 놓으면 계속 쓰므로, 프림은 이동 한 번의 비용만으로 정렬합니다.",
    ],
    "first-border": [
      "처음 찾은 경계만 저장함",
      "두 구역은 여러 곳에서 맞닿을 수 있습니다. 처음 만난 경계가 가장 싸다는 보장은 없습니다.",
    ],
    "link-non-root": [
      "루트가 아닌 구역을 연결함",
      "두 루트를 찾아 놓고 구역 자신의 부모를 바꿉니다. 그룹의 나머지는 뒤에 남아 나중에 또 연결됩니다.",
    ],
    "corner-route": [
      "모서리에서 모서리까지의 경로를 구함",
      "이 문제에는 도착점이 없습니다. 마지막 칸으로 가는 길에서 벗어난 칸까지 모두 방문할 수 있어야 합니다.",
    ],
    "flood-start": [
      "탐색을 시작한 칸과 비교함",
      "사다리가 필요한지는 맞닿은 두 칸의 높이 차로 정합니다. 완만한 비탈을 따라가면 시작한 칸보다 훨씬 높이 올라갈 수 있습니다.",
    ],
    "no-abs": [
      "절댓값을 빠뜨림",
      "음수인 차는 언제나 height 이하라서 절벽을 한 방향으로는 그냥 지나갑니다. 내려갈 때도 사다리가 필요합니다.",
    ],
    "every-pair": [
      "맞닿은 구역마다 사다리를 놓음",
      "맞닿은 두 구역이라도 다른 구역을 거쳐 오갈 수 있으면 사다리가 필요 없습니다.",
    ],
    "per-region": [
      "구역마다 가장 싼 경계를 더함",
      "두 구역이 같은 경계를 고르면 비용을 두 번 냅니다. 그렇게 생긴 그룹끼리는 끝내 이어지지 않을 수도 있습니다.",
    ],
    "per-cell": [
      "칸마다 가장 싼 이동을 더함",
      "그냥 갈 수 있는 이웃이 하나라도 있으면, 구역 전체가 고립되어도 비용을 내지 않습니다. 사다리는 칸이 아니라 그룹을 잇습니다.",
    ],
    "strict-less": ["<= 대신 <를 씀", "높이 차가 정확히 height이면 사다리가 필요 없습니다."],
    "minus-height": [
      "비용에서 height를 뺌",
      "height는 사다리가 필요한지만 정합니다. 사다리의 비용은 높이 차 전체입니다.",
    ],
    "mark-on-push": [
      "프림에서 넣을 때 방문 표시를 함",
      "BFS에서는 맞지만, 여기서는 그 칸으로 가는 길이 처음 찾은 것으로 굳어집니다. 꺼내기 전에 더 싼 길이 나올 수 있습니다.",
    ],
  },
);
