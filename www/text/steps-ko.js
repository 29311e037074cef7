// One Korean sentence for each kind of step.

/** @import { Phase } from "#core" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { chip } from "../views/chip.js";
import { number, particle } from "./language.js";
import { at, bothKo, chipWith, climb, difference, figure, PROBLEM_URL, sides } from "./phrases.js";

/** @type {Record<Phase, (frame: Frame) => unknown>} */
const phases = {
  label: () => html`먼저 사다리 없이 오갈 수 있는 칸끼리 묶어 <b>구역</b>을 나눕니다. BFS로 한 구역씩 채워 나갑니다.`,
  borders: ({ status }) =>
    html`구역은 모두 <b>${number(status.regions)}개</b>입니다. 이제 칸마다 오른쪽과 아래쪽을 살펴, 맞닿은 두 구역 사이에서 <b>가장 싼 경계</b>만 남깁니다.`,
  sort: ({ status }) => html`남은 경계는 <b>${number(status.borders)}개</b>입니다. 이제 비용이 낮은 순으로 정렬합니다.`,
  join: ({ status }) =>
    html`처음에는 구역 하나가 그룹 하나입니다. 싼 경계부터 보면서 <b>서로 다른 그룹을 잇는</b> 곳에만 사다리를 놓습니다. 필요한 사다리는 ${number(status.regions - 1)}개입니다.`,
};

/** @type {import("./phrases.js").Sentences} */
export const sentences = {
  intro: (_, { problem }) =>
    html`이웃한 칸과의 높이 차가 ${figure(problem.height)} 이하이면 그냥 이동할 수 있습니다. 그보다 크면 사다리를 놓아야 하고, 높이 차만큼 비용이 듭니다. <b>모든 칸을 방문하는 데 드는 최소 비용은 얼마일까요?</b> <a href=${PROBLEM_URL} target="_blank" rel="noreferrer">문제 원문</a>`,
  phase: ({ phase }, frame) => phases[phase](frame),
  seed: ({ cell }) =>
    html`${at(cell)} 칸은 아직 구역이 없으므로, 여기서 <b>새 구역</b> ${chipWith(cell.region, "를")} 시작하고 큐에 넣습니다.`,
  visit: ({ cell }) => html`큐의 맨 앞에서 높이가 ${figure(cell.height)}인 ${at(cell)} 칸을 꺼내 상하좌우를 살핍니다.`,
  spread: ({ crossing }, { problem }) =>
    html`높이 차 ${difference(crossing)}${particle(crossing.cost, "는")} ${number(problem.height)} 이하라서 <b>그냥 갈 수 있습니다</b>. ${at(crossing.to)} 칸을 구역 ${chip(crossing.to.region)}에 포함하고 큐에 넣습니다.`,
  blocked: ({ crossing }, { problem }) =>
    html`높이 차 ${difference(crossing)}${particle(crossing.cost, "는")} ${number(problem.height)}보다 커서, ${at(crossing.from)}에서 ${at(crossing.to)} 칸으로는 <b>그냥 갈 수 없습니다</b>.`,
  seen: ({ crossing }) =>
    html`${at(crossing.to)} 칸은 이미 구역 ${chip(crossing.to.region)}에 속해 있으므로 넘어갑니다.`,
  "region-done": ({ region, size }) =>
    html`큐가 비었으므로 ${number(size)}칸짜리 구역 ${chipWith(region, "가")} <b>완성되었습니다</b>.`,
  inside: ({ crossing }) =>
    html`${at(crossing.from)} 칸과 ${at(crossing.to)} 칸은 둘 다 구역 ${chip(crossing.from.region)}에 속하므로 경계가 아닙니다.`,
  border: ({ crossing }) =>
    html`${bothKo(sides(crossing))} 사이에서 처음 만난 경계이므로 <b>기록해 둡니다</b>. 비용은 ${difference(crossing)}입니다.`,
  cheaper: ({ crossing, rival }) =>
    html`${difference(crossing)}${particle(crossing.cost, "는")} ${bothKo(sides(crossing))} 사이에 기록해 둔 ${number(rival)}보다 싸므로 <b>이 경계로 바꿉니다</b>.`,
  dearer: ({ crossing, rival }) =>
    html`${difference(crossing)}${particle(crossing.cost, "는")} ${bothKo(sides(crossing))} 사이에 기록해 둔 ${number(rival)}보다 싸지 않으므로 넘어갑니다.`,
  ranked: ({ crossing, rank }) =>
    html`정렬한 목록의 ${number(rank)}번째는 ${bothKo(sides(crossing))} 사이의 경계이고, 비용은 ${figure(crossing.cost)}입니다.`,
  sorted: ({ comparisons }) => html`${number(comparisons)}번 비교해서 경계를 <b>비용순으로 정렬했습니다</b>.`,
  consider: ({ crossing }) =>
    html`남은 경계 중 가장 싼 것은 ${bothKo(sides(crossing))} 사이이고, 비용은 ${difference(crossing)}입니다. 두 구역은 이미 같은 그룹일까요?`,
  find: (find) =>
    find.hops === 0
      ? html`${chipWith(find.region, "는")} 부모가 자기 자신이므로 그룹의 <b>루트</b>입니다.`
      : html`${climb(find)} 순서로 부모를 따라가면, ${chip(find.region)}의 <b>루트</b>는 ${chip(find.root)}입니다.`,
  compress: ({ region, root, previous }) =>
    html`<b>경로 압축:</b> ${chip(region)}의 부모를 ${chip(previous)}에서 루트 ${chipWith(root, "로")} 바꿔, 다음에는 더 빨리 찾게 합니다.`,
  ladder: ({ crossing, roots }) =>
    html`${bothKo(sides(crossing))}의 루트가 ${chip(roots[0])}, ${chipWith(roots[1], "로")} 서로 달라 아직 오갈 길이 없습니다. 비용 ${difference(crossing)}${particle(crossing.cost, "로")} <b>여기에 사다리를 놓습니다</b>.`,
  union: ({ region, root, moved }) =>
    html`사다리로 이어졌으니 ${chip(region)}의 트리(구역 ${number(moved)}개)를 ${chip(root)} 아래에 붙입니다. 이제 <b>루트가 같습니다</b>.`,
  skip: ({ crossing, root }) =>
    html`${bothKo(sides(crossing))}의 루트가 둘 다 ${chip(root)}이므로 이미 오갈 수 있습니다. 비용 ${number(crossing.cost)}${particle(crossing.cost, "를")} 들여도 사이클만 생기므로 <b>건너뜁니다</b>.`,
  done: (_, { status }) =>
    status.ladders === 0
      ? html`사다리 없이도 모든 칸을 방문할 수 있습니다. <b>정답은 0입니다.</b>`
      : html`사다리 ${number(status.ladders)}개로 구역 ${number(status.regions)}개를 모두 이어 최소 신장 트리를 완성했습니다. <b>정답은 ${number(status.spent)}입니다.</b>`,
};
