// The instrumented copy of a Java program, for the terminal and for a round trip.

/** @import { LocalTask, Part } from "../../descriptor.js" */
import launcher from "#source/languages/java/copy/TerrainLaddersLauncher.java";
import probe from "#source/languages/java/copy/TerrainLaddersProbe.java";
import session from "#source/languages/java/copy/TerrainLaddersSession.java";
import value from "#source/languages/java/copy/TerrainLaddersValue.java";
import {
  COPY,
  packedIn,
  ROUND_TRIP_ROOM,
  stringLiterals,
  terminalPlan,
  withoutProse,
  witnessesText,
} from "../../../copy/runs.js";
import { asciiEscaped } from "../../text.js";
import { compile } from "../compiler.js";
import { fitJava } from "../fit.js";
import { instrumentJava } from "./instrument.js";

const SESSION = "TerrainLaddersSession";
const SUPPORT = { TerrainLaddersProbe: probe, TerrainLaddersValue: value, [SESSION]: session };

/** @param {string} source */
function copyOf(source) {
  const { text, owners } = instrumentJava(fitJava(source).text);
  return { text: asciiEscaped(text), owner: owners[0] ?? "Solution" };
}

/** @type {LocalTask} */
export async function runJavaCopy(source, request, machine) {
  const { text, owner } = copyOf(source);
  for (const [name, code] of Object.entries(SUPPORT)) machine.write(`${COPY}/${name}.java`, code);
  const flags = Object.keys(SUPPORT).map((name) => `${COPY}/${name}.java`);
  const compiled = await compile(machine, text, { name: COPY, flags });
  if (!("command" in compiled)) return undefined;
  const command = compiled.command.with(-1, SESSION).concat(owner);
  return packedIn((await machine.exec(command, { input: terminalPlan(request), limitMs: request.limitMs })).output);
}

/** @type {Part} */
export const javaCopyPart = {
  name: COPY,
  call: "TerrainLaddersCopy.follow",
  code(source) {
    const { text, owner } = copyOf(source);
    const support = Object.entries(SUPPORT).map(([name, code]) => [name, withoutProse(code)]);
    const files = [["Program", text], ...support].map(([name, code]) => `{"${name}",\n${stringLiterals(code)}},\n`);
    return `${launcher}
class TerrainLaddersCopy {
    static void follow(int[] job, String body) throws Exception {
        String[][] files = {
${files.join("")}        };
        TerrainLaddersLauncher.launch(job, body, files, "${owner}", ${ROUND_TRIP_ROOM}, "${witnessesText()}");
    }
}
`;
  },
};
