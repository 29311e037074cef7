// The little that the page needs of each language before it has loaded the checker.

import { CPP_IDENTITY } from "./cpp/identity.js";
import { JAVA_IDENTITY } from "./java/identity.js";
import { JAVASCRIPT_IDENTITY } from "./javascript/identity.js";
import { PYTHON_IDENTITY } from "./python/identity.js";

export const IDENTITIES = {
  python: PYTHON_IDENTITY,
  javascript: JAVASCRIPT_IDENTITY,
  java: JAVA_IDENTITY,
  cpp: CPP_IDENTITY,
};

export const LANGUAGE_IDS = Object.values(IDENTITIES).map(({ id }) => id);
