import instantiate from "#core";
import packed from "#wasm";
import { unpack } from "./unpack.js";

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {WebAssembly.Module | undefined} */
let compiled;

async function start() {
  compiled = await WebAssembly.compile(unpack(packed));
  await instantiate({ module_or_path: compiled });
}

/** Unpacks and starts the WebAssembly, once. */
export async function loadCore() {
  loading ??= start();
  await loading;
}

/** For a worker to make its own instance of. */
export const compiledCore = () => compiled;
