// Which part of the tab is open.

import { keepForBack, openScreen } from "../../model/navigation.js";
import { pause } from "../../model/playback.js";
import { store } from "../../model/store.js";
import { closeRow } from "./marking.js";

/** @typedef {"program" | "hand" | "limits" | "marking"} Part */

const [tab, setTab] = store({ part: /** @type {Part} */ ("program") });

export { tab };

/** @param {Part} part */
export function showPart(part) {
  pause();
  if (part !== "program") closeRow();
  setTab({ part });
}

export function openMarking() {
  keepForBack();
  openScreen("bugs");
  showPart("marking");
}
