// Stands for checker/parsers.js in the page's script, so that the page starts without the grammars.

import { loadEditor } from "./parts.js";

export const importParsers = async () => (await loadEditor()).importParsers();
