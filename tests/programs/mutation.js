// Checks a seeded sample of mutants, and counts what is caught and named. docs/checking.md has the figures.
//   node tests/programs/mutation.js [SEED] [LANGUAGE=COUNT]…

import { countBy } from "es-toolkit";
import { audit } from "./audit.js";
import { mutants } from "./mutants.js";
import { seeded } from "./support.js";

const [seed = 1, ...asked] = process.argv.slice(2);
const table = {};

for (const part of asked.length > 0 ? asked : ["python=40", "javascript=40", "java=15", "cpp=15"]) {
  const [language, count] = part.split("=");
  const [below, left] = [seeded(Number(seed) * 7919), mutants(language)];
  const total = left.length;
  const results = [];
  while (results.length < Math.min(Number(count), total)) {
    const [mutant] = left.splice(below(left.length), 1);
    const result = await audit(mutant);
    results.push(result);
    console.log(`${JSON.stringify(result)}  ${mutant.name}`);
  }
  const some = (test) => results.filter(test).length;
  table[language] = {
    of: total,
    ...{ invalid: 0, harmless: 0, missed: 0, caught: 0, ...countBy(results, ({ kind }) => kind) },
    named: some(({ named }) => named),
    "named or located": some(({ named, located }) => named || located),
    false: some(({ falsehood }) => falsehood),
  };
}
console.table(table);
