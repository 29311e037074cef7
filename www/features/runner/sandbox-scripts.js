// The texts of the scripts in inside/, which tools/bundle.js puts in.

/** @type {{ frame: string, frameHash: string, javascriptWorker: string }} */
// @ts-expect-error The bundler defines it.
const scripts = BUNDLED;

export const { frame, frameHash, javascriptWorker } = scripts;
