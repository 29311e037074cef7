// Makes build/wasm.js, the WebAssembly as a module that can be bundled. www/library/unpack.js reads it.

import { readFile, writeFile } from "node:fs/promises";
import { compress } from "lzma1";

// Compressed before base64, which would otherwise make the served page about 40% larger.
const packed = Buffer.from(compress(await readFile("build/core_bg.wasm"), 7)).toString("base64");
await writeFile("build/wasm.js", `export default "${packed}";\n`);
