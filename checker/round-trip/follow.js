// Runs one part of a round trip's file on the terminal's computer, so that both places get their evidence alike.

/** @import { Language, Part } from "../languages/descriptor.js" */
/** @import { Call, Machine } from "../runner.js" */
import { attempt } from "es-toolkit";
import { solve } from "#core";
import { problemOf } from "../grid.js";
import { LOCAL_SEED } from "../protocol.js";
import { jobLine, readRecords } from "./records.js";

/**
 * What the part attached, if the call failed and the part could be compiled and run.
 * @param {Language} language
 * @param {string} source
 * @param {Call} call
 * @param {Part} part
 * @param {Machine} machine
 * @param {number} limitMs For the plain call. The whole file has three times as long.
 */
export async function followLocally({ trip, build }, source, call, part, machine, limitMs) {
  if (!trip || !build) return undefined;
  const expected = solve(problemOf(call.land, call.height)).cost;
  const jobs = [jobLine({ id: 0, call, limitMs, expected })];
  const built = await build(machine, trip.wrap(source, { seed: LOCAL_SEED, jobs, parts: [part] }), source);
  if ("failure" in built) return undefined;
  const { output } = await machine.exec(built.command, { limitMs: 3 * limitMs });
  return attempt(() => readRecords(output, LOCAL_SEED).attachments.get(part.name)?.())[1] ?? undefined;
}
