// Starts the WebAssembly, which the build has compressed and put into the script as base64.

import { once } from "es-toolkit";
import instantiate from "#core";
import packed from "#wasm";

/** Resolves to the compiled module, for a worker to make its own instance of. */
export const loadCore = once(async () => {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
});
