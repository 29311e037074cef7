/** @import { Phase } from "#core" */
import { html } from "lit-html";
import { controlText } from "../text/controls.js";
import { panelText } from "../text/panels.js";
import { panel } from "./panel.js";

/** @type {Phase[]} */
const PHASES = ["label", "borders", "sort", "join"];

/** What is about to happen, shown before the first step. */
export function planPanel() {
  const text = panelText();
  const items = PHASES.map((phase) => html`<li><b>${controlText().phases[phase]}</b> ${text.planSteps[phase]}</li>`);
  return panel("plan", text.plan, html`<ol class="plan">${items}</ol><p class="hint">${text.planHint}</p>`);
}
