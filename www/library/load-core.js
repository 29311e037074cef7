import instantiate from "#core";
import packed from "#wasm";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Unpacks and starts the WebAssembly, once. */
export async function loadCore() {
  loading ??= unpack().then((bytes) => instantiate({ module_or_path: bytes }));
  await loading;
}

function unpack() {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
