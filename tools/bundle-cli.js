// Makes the `terrain-ladders` command in dist/, with all that it needs inside, so that the package needs only Node.

import { chmod } from "node:fs/promises";
import { build } from "esbuild";

await build({
  entryPoints: { cli: "bin/terrain-ladders.js", "cli-javascript": "bin/inside/javascript.js" },
  outdir: "dist",
  bundle: true,
  charset: "utf8",
  platform: "node",
  target: "node20",
  format: "esm",
});
await chmod("dist/cli.js", 0o755);
