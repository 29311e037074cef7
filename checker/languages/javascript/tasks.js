// What a runner may ask about a JavaScript program, besides a plain call.

import { profileJavaScript } from "./profiler.js";
import { screenJavaScript } from "./screen.js";
import { traceJavaScript } from "./tracer.js";

/** @type {Record<string, (source: string, request: any, emit: (data: unknown) => void) => unknown>} */
export const TASKS = {
  profiler: (source, { land, height, limitMs }) => profileJavaScript(source, land, height, limitMs),
  tracer: (source, { land, height, limitMs }) => traceJavaScript(source, land, height, limitMs),
  screen: (_, request, emit) => screenJavaScript(request, emit),
};
