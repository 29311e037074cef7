// The licence notices that go with the built page and library.

import { readFile } from "node:fs/promises";

export const notices = () => readFile(new URL("../LICENSE", import.meta.url), "utf8");
