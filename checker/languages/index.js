// The languages that can be checked.

import { cpp } from "./cpp/index.js";
import { java } from "./java/index.js";
import { javascript } from "./javascript/index.js";
import { python } from "./python/index.js";

export const LANGUAGES = { python, javascript, java, cpp };
