/** @import { Chip } from "#core" */
import { html } from "lit-html";
import { chipColour } from "../board/palette.js";
import { state } from "../state.js";
import { chipName } from "../text/language.js";

/** A region's name on its group's colour. @param {Chip | null} region */
export const chip = (region) =>
  region &&
  html`<span class="chip" style="background:${chipColour(state.theme, region.colour)}">${chipName(region)}</span>`;
