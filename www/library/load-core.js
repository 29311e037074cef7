import instantiate from "#core";
import packed from "#wasm";
import { unpack } from "./unpack.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Unpacks and starts the WebAssembly, once. */
export async function loadCore() {
  loading ??= instantiate({ module_or_path: unpack(packed) });
  await loading;
}
