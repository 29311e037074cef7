// Makes each Python, Java, C++ and text file of checker/ a module that exports its text, as `#source/PATH`.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

rmSync("build/sources", { recursive: true, force: true });
for (const path of readdirSync("checker", { recursive: true, encoding: "utf8" })) {
  if (!/\.(py|java|[ch]pp|txt)$/.test(path)) continue;
  const module = `build/sources/${path}.js`;
  const text = readFileSync(`checker/${path}`, "utf8").replaceAll("\r\n", "\n");
  mkdirSync(dirname(module), { recursive: true });
  writeFileSync(module, `export default ${JSON.stringify(text)};\n`);
}
