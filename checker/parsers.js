// Lezer's grammars. The page imports them only through its editor, which is loaded on first use.

import { parser as cpp } from "@lezer/cpp";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";

export const importParsers = async () => ({ python, javascript, java, cpp });
