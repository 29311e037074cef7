// Looks for a small edit with which a faulty program passes the whole check.

/** @import { Stage } from "../driver.js" */
/** @import { Report } from "../report.js" */
import { candidateEdits } from "../edits/candidates.js";
import { Outline } from "../edits/outline.js";
import { whyNoSearch } from "../fix/fix.js";
import { ENDLESS_SIDE, Search } from "../fix/search.js";
import { readTripSearch } from "../fix/trip.js";

/** Slowness on a large grid lies in the method, which the profile speaks to. @param {Report} report */
function mayHaveFix({ verdict, ending, land }) {
  const wasStopped = verdict === "slow" || ending === "memory";
  return land !== null && (!wasStopped || land.length <= ENDLESS_SIDE);
}

/** @type {Stage} */
export async function fixStage(context) {
  const { runner, report, update, onProgress } = context;
  const { land, height } = report;
  if (!land || !height || !mayHaveFix(report)) return;
  const { dialect } = runner.language;
  const budgetMs = dialect.searchBudgetMs;
  const outline = new Outline(runner.source, dialect);
  const obstacle = whyNoSearch(outline, runner.place === "sandbox");
  if (obstacle) return update({ fixSearch: { ...obstacle, tried: 0, total: 0, budgetMs } });
  if (runner.place === "round-trip") return update(await readTripSearch(runner, outline));

  onProgress({ stage: "fixing", fraction: 0, tried: 0, budgetMs });
  const symptom = { side: land.length, nearLine: report.crashLine ?? report.firstWrong?.line ?? report.profile?.line };
  const search = new Search(context, outline, candidateEdits(outline, symptom), { land, height });
  const fixSearch = await search.run();
  update({ fixSearch, fix: search.fix, slowFix: search.fix ? null : search.slowFix });
}
