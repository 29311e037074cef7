// C++ does not say where it went wrong, so an unexplained failure is run again under the compiler's sanitizers.

/** @import { Stage } from "../driver.js" */

const LIMIT_MS = 10_000;

/** @type {Stage} */
export async function sanitizerStage({ runner, report, update }) {
  const { land, height, ending, verdict, mistakes } = report;
  const isUnexplained = ending === "crash" || (verdict === "wrong" && mistakes.length === 0);
  if (!land || !isUnexplained || !runner.language.tasks?.sanitizer) return;
  const sanitizer = await runner.ask("sanitizer", { land, height }, LIMIT_MS);
  if (sanitizer) update({ sanitizer, crashLine: report.crashLine ?? sanitizer.line });
}
