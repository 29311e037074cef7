// The instrumented copy of a C++ program, for the terminal and for a round trip.

/** @import { LocalTask, Part } from "../../descriptor.js" */
import launcher from "#source/languages/cpp/copy/launcher.hpp";
import probe from "#source/languages/cpp/copy/probe.cpp";
import probeHeader from "#source/languages/cpp/copy/probe.hpp";
import session from "#source/languages/cpp/copy/session.cpp";
import {
  COPY,
  packedIn,
  ROUND_TRIP_ROOM,
  stringLiterals,
  terminalPlan,
  withoutProse,
  witnessesText,
} from "../../../copy/runs.js";
import { compile } from "../compiler.js";
import { readCpp } from "../fit.js";
import { asAscii, EVERY_HEADER } from "../wrap.js";
import { instrumentCpp } from "./instrument.js";

const HEADER = withoutProse(probeHeader);
/** A file of its own, so that its headers take no name from the program. It follows `HEADER`. */
const SUPPORT = withoutProse(probe + session);

/**
 * It follows `HEADER`.
 * @param {string} source
 */
function programOf(source) {
  const { text, wantsEveryHeader, macros } = readCpp(source);
  // The typedef comes while the program's macros hold, since `int` may be one of them.
  return asAscii(`#include <vector>
${wantsEveryHeader ? EVERY_HEADER : ""}${instrumentCpp(text)}
typedef std::vector<std::vector<int> > TerrainLaddersLand;
${macros.map((name) => `#undef ${name}\n`).join("")}\
double terrain_ladders_call(std::vector<std::vector<int> >& cells, int height) {
    TerrainLaddersLand land;
    for (const std::vector<int>& row : cells) land.emplace_back(row.begin(), row.end());
    return (double)::solution(land, height);
}
`);
}

/** @type {LocalTask} */
export async function runCppCopy(source, request, machine) {
  machine.write("support.cpp", HEADER + SUPPORT);
  // A profile's times are to be those of the judge's build. A trace is sooner compiled without that.
  const flags = [request.isSlow ? "-O2" : "-O0", "support.cpp"];
  const compiled = await compile(machine, HEADER + programOf(source), { name: COPY, flags });
  if (!("command" in compiled)) return undefined;
  const { output } = await machine.exec(compiled.command, { input: terminalPlan(request), limitMs: request.limitMs });
  return packedIn(output);
}

/** @type {Part} */
export const cppCopyPart = {
  name: COPY,
  call: "terrain_ladders::followCopy",
  code: (source) => `${launcher}
namespace terrain_ladders {
void followCopy(const Numbers& failure, const std::string& body) {
    const char* header[] = {${stringLiterals(HEADER)}};
    std::vector<std::string> program(std::begin(header), std::end(header)), support = program;
    for (const char* part : {${stringLiterals(programOf(source))}}) program.push_back(part);
    for (const char* part : {${stringLiterals(SUPPORT)}}) support.push_back(part);
    launchCopy(failure, body, program, support, ${ROUND_TRIP_ROOM}, "${witnessesText()}");
}
}
`,
};
