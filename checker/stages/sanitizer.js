// C++ does not say where it went wrong, so an unexplained failure is run again under the compiler's sanitizers.

/** @import { Report } from "../report.js" */
/** @import { Runner } from "../runner.js" */

const LIMIT_MS = 10_000;

/**
 * It comes before the first report, since a stack also overflows after an index out of range, or under one huge local
 * array. So the core's cause of an overflow is kept only if the sanitizer has seen a recursion.
 * @param {Runner} runner
 * @param {Report} report
 * @returns {Promise<Partial<Report>>}
 */
export async function sanitizerFindings(runner, { land, height, ending, verdict, mistakes, causes, crashLine }) {
  const isUnexplained = ending === "crash" || (verdict === "wrong" && mistakes.length === 0);
  if (!land || !isUnexplained || !runner.language.tasks?.sanitizer) return {};
  const found = await runner.ask("sanitizer", { land, height }, LIMIT_MS);
  if (!found) return { causes: [] };
  const { isRecursion, ...sanitizer } = found;
  return { sanitizer, crashLine: crashLine ?? sanitizer.line, causes: isRecursion ? causes : [] };
}
